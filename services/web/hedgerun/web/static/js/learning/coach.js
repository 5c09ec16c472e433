// Hints and routes during a game.

import { boardIn, isSeated, ownSeat } from "../game/state.js";
import { t } from "../language/words.js";
import { action, announce } from "../ui/notices.js";
import * as api from "./api.js";
import { isEngineOff } from "./fair-play.js";
import { routesOnShow } from "./routes.js";
import { lineWords, percent } from "./words.js";

/** @import { Feed } from "../sdk/feed.js" */
/** @import { Hint, Variant } from "../server/types.js" */

export class Coach {
  /** @type {{moves: string[], hint: Hint | null} | null} With no hint while the engine thinks. */
  #asked = null;
  /** Because of another game of the player's. */
  isEngineOff = false;
  #variant;
  #feed;
  #player;
  #onChange;
  #signal;

  /** @param {Variant} variant @param {Feed} feed @param {string | null} player
   * @param {() => void} onChange
   * @param {AbortSignal} signal Fires when the board is no longer on show. */
  constructor(variant, feed, player, onChange, signal) {
    this.#variant = variant;
    this.#feed = feed;
    this.#player = player;
    this.#onChange = onChange;
    this.#signal = signal;
    if (this.isAllowed) this.#askIfOff();
  }

  async #askIfOff() {
    this.isEngineOff = await isEngineOff();
    if (this.isEngineOff) this.#onChange();
  }

  get isAllowed() {
    const { game } = this.#feed;
    return isSeated(game, this.#player) && game.hints;
  }

  get aids() {
    const { game } = this.#feed;
    if (!this.isAllowed || game.result) return {};
    return { routes: routesOnShow(this.#variant, boardIn(game)), line: this.#current?.hint?.line };
  }

  get words() {
    if (!this.#current) return null;
    const { hint } = this.#current;
    if (!hint) return t("thinking");
    const { game } = this.#feed;
    const advice = lineWords(
      "hint",
      hint.line,
      game.seats,
      boardIn(game),
      ownSeat(game, this.#player),
    );
    return `${advice} ${t("hint-chance", { chance: percent(hint.chances[game.turn ?? 0]) })}`;
  }

  askForHint = action(async () => {
    const { variant, starter, moves } = this.#feed.game;
    this.#asked = { moves, hint: null };
    this.#onChange();
    try {
      this.#asked = { moves, hint: await api.hint({ variant, starter, moves }) };
      if (this.words) announce(this.words);
    } finally {
      if (!this.#asked.hint) this.#asked = null;
      this.#onChange();
    }
  });

  /** Each move gives the game a new list, so a late answer is never shown on a later position. */
  get #current() {
    const { moves, result } = this.#feed.game;
    return this.#asked?.moves === moves && !result && !this.#signal.aborted ? this.#asked : null;
  }
}

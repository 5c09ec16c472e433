// Hints and routes during a game.

import { isSeated, ownSeat } from "../game/state.js";
import { action, announce } from "../ui/notices.js";
import * as api from "./api.js";
import { isEngineOff } from "./fair-play.js";
import { Routes } from "./routes.js";
import { lineWords, percent } from "./words.js";

/** @import { Feed } from "../sdk/feed.js" */
/** @import { Hint } from "../server/types.js" */

export class Coach {
  /** @type {{moves: string[], hint: Hint | null} | null} With no hint while the engine thinks. */
  #asked = null;
  /** Because of another game of the player's. */
  isEngineOff = false;
  #feed;
  #player;
  #routes;
  #onChange;
  #signal;

  /** @param {Feed} feed @param {string | null} player @param {() => void} onChange
   * @param {AbortSignal} signal Fires when the board is no longer on show. */
  constructor(feed, player, onChange, signal) {
    this.#feed = feed;
    this.#player = player;
    this.#routes = new Routes(onChange);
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
    return { routes: this.#routes.of(game), line: this.#current?.hint?.line };
  }

  get words() {
    if (!this.#current) return null;
    const { hint } = this.#current;
    if (!hint) return "Thinking…";
    const { game } = this.#feed;
    const position = { pawns: game.seats.map(({ pawn }) => pawn), turn: game.turn };
    const advice = lineWords(hint.line, game.seats, position, ownSeat(game, this.#player));
    return `Hint: ${advice}. Chance to win: ${percent(hint.chances[game.turn ?? 0])}.`;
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

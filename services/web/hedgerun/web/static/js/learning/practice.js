// A board to practise on, with no game behind it. The page's rules judge each move.

import { Aim } from "../board/aim.js";
import { confirmingWords } from "../board/buttons.js";
import { playAreaView } from "../board/play-area.js";
import { readTyped } from "../board/typing.js";
import { options, positionsOf, routes } from "../rules/position.js";
import { isSquare } from "../sdk/state.js";
import { action, announce } from "../ui/notices.js";
import { withAids } from "./aids.js";

/** @import { Layout } from "../board/layout.js" */
/** @import { Played, Scene } from "../board/view.js" */
/** @import { Position, Prompt, Source, Variant } from "../server/types.js" */
/** @import { Aids } from "./aids.js" */

/** @typedef {Position & Pick<Prompt, "legal" | "refused"> & {routes: (string[] | null)[]}} Studied */
/** @typedef {{source: Source, position: Studied, played: Played[]}} Moment */
/**
 * @typedef {object} Teacher
 * @property {() => void} onChange
 * @property {boolean} [wantsSteps] No wall is offered.
 * @property {(move: string) => Promise<boolean>} answer Follows the learner's move, which is on
 *   the board by then. Says whether they may move again.
 */

/** @param {Variant} variant @param {Source} source @returns {Moment} */
export function momentOf(variant, source) {
  const last = positionsOf(variant, source)[source.moves.length];
  const position = { ...last, ...options(variant, last), routes: routes(variant, last) };
  return { source, position, played: [] };
}

export class Practice {
  /** @type {Aim | null} */
  aim = null;
  /** @type {Moment[]} Before each of the learner's moves. */
  earlier = [];
  /** @type {Scene["preview"]} */
  #frozen = null;
  #isBusy = false;
  #refusal = "";
  #teacher;

  /** The learner plays the seat that is to move.
   * @param {Variant} variant @param {Layout} layout @param {Moment} start @param {Teacher} teacher */
  constructor(variant, layout, start, teacher) {
    this.variant = variant;
    this.layout = layout;
    this.now = start;
    this.seat = start.position.turn ?? 0;
    this.#teacher = teacher;
    this.#offerTurn();
  }

  /** What there is to say of the move that is lined up, and its tone.
   * @returns {[words: unknown, tone?: string] | null} */
  get aiming() {
    const { aim } = this;
    if (aim?.fault) return [aim.fault, "fault"];
    if (aim?.awaitsConfirming) return [confirmingWords(aim)];
    return aim && this.#refusal ? [this.#refusal, "fault"] : null;
  }

  /** @param {Aids} [aids] */
  view(aids = {}) {
    const { variant, layout, now } = this;
    const { pawns, walls, turn, winner } = now.position;
    const [last, earlier] = [now.played.at(-1), now.played.slice(0, -1)];
    const scene = {
      variant,
      layout,
      pawns,
      walls,
      turn,
      winner,
      last,
      earlier,
      preview: this.#frozen,
    };
    return playAreaView(withAids(scene, aids), this.aim);
  }

  /** @param {string} typed */
  playTyped = (typed) => {
    const { move, refusal } = readTyped(this.variant, this.now.position, typed);
    if (!refusal) return this.#play(move);
    this.#refusal = refusal;
    announce(refusal);
    this.#teacher.onChange();
  };

  /** Take no more moves, and leave the one that is lined up on show. */
  freeze() {
    const { aim } = this;
    this.#frozen = aim?.move ? { move: aim.move, refused: Boolean(aim.fault) } : null;
    this.aim = null;
  }

  /** Play a move for whoever is to move.
   * @param {string} move */
  add(move) {
    const { source, position, played } = this.now;
    const seat = position.turn ?? 0;
    const next = momentOf(this.variant, { ...source, moves: [...source.moves, move] });
    const latest = { move, seat, from: position.pawns[seat] };
    this.now = { ...next, played: [...played.filter((one) => one.seat !== seat), latest] };
    this.#teacher.onChange();
  }

  /** Go back before so many of the learner's moves. Returns whether it did. */
  undo(count = 1) {
    if (this.#isBusy || !this.earlier.length) return false;
    [this.now] = this.earlier.splice(-count);
    this.#offerTurn();
    return true;
  }

  #play = action(async (/** @type {string} */ move) => {
    const before = this.now;
    this.aim = null;
    this.#isBusy = true;
    try {
      this.add(move);
      const goesOn = await this.#teacher.answer(move);
      this.earlier.push(before);
      if (goesOn) this.#offerTurn();
    } catch (error) {
      this.now = before;
      this.#offerTurn();
      throw error;
    } finally {
      this.#isBusy = false;
      this.#teacher.onChange();
    }
  });

  #offerTurn() {
    const { position } = this.now;
    const listener = { onChange: this.#teacher.onChange, onPlay: this.#play };
    const steps = { ...position, legal: position.legal.filter(isSquare), refused: {} };
    this.#refusal = "";
    const prompt = this.#teacher.wantsSteps ? steps : position;
    this.aim = new Aim(this.layout, prompt, position.pawns[this.seat] ?? "", listener);
  }
}

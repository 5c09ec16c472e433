// The move that a player is lining up. What is legal comes from the page's rules.

import { confirmSteps } from "../browser/switches.js";
import { t } from "../language/words.js";
import { isWall } from "../sdk/state.js";
import { turned } from "./layout.js";

/** @import { Prompt } from "../server/types.js" */
/** @import { Layout } from "./layout.js" */

/** It lasts for one turn, so nothing lined up in one turn can be played in another. */
export class Aim {
  /** @type {string | null} */
  move = null;
  /** Whether the move merely follows a pointer, and goes when the pointer does. */
  hovering = false;
  #prompt;
  #listener;

  /**
   * @param {Layout} layout
   * @param {Pick<Prompt, "ply" | "legal" | "refused">} prompt
   * @param {string} pawn The mover's square.
   * @param {{onChange: () => void, onPlay: (move: string) => void}} listener
   */
  constructor(layout, prompt, pawn, listener) {
    this.layout = layout;
    this.ply = prompt.ply;
    this.steps = prompt.legal.filter((move) => !isWall(move));
    this.hasWalls = prompt.legal.some(isWall) || Object.keys(prompt.refused).length > 0;
    this.#prompt = prompt;
    this.pawn = pawn;
    this.#listener = listener;
  }

  /** The spot of the wall that is lined up, if one is. */
  get wall() {
    return this.move && isWall(this.move) ? this.layout.spotOf(this.move) : null;
  }

  /** Whether the move stays lined up until it is confirmed or cancelled. */
  get awaitsConfirming() {
    return this.move !== null && !this.hovering;
  }

  /** Whether the player has asked that no press on the board plays a step. */
  get confirmsSteps() {
    return confirmSteps.isOn();
  }

  get isPlayable() {
    return this.move !== null && this.allows(this.move);
  }

  /** @param {string} move */
  allows(move) {
    return this.#prompt.legal.includes(move);
  }

  /** Why the move cannot be played, if it cannot. */
  get fault() {
    if (!this.move || this.isPlayable) return null;
    return t(
      `error-${this.wall ? (this.#prompt.refused[this.move] ?? "no_walls_left") : "illegal_step"}`,
    );
  }

  /** @param {string | null} move */
  set(move, { hovering = false } = {}) {
    if (move === this.move && hovering === this.hovering) return;
    this.move = move;
    this.hovering = hovering;
    this.#listener.onChange();
  }

  /** Preview a move while it is being typed.
   * @param {string} text */
  setTyped(text) {
    const move = text.trim().toLowerCase();
    const isKnown = this.allows(move) || Object.hasOwn(this.#prompt.refused, move);
    this.set(isKnown ? move : null);
  }

  /** Take up a wall, just ahead of the pawn or the square aimed at, or put it down again. */
  toggleWall() {
    const { x, y } = this.#spot;
    this.set(this.wall ? null : this.layout.moveAt({ x, y: y - 0.5, shape: "across" }));
  }

  rotate() {
    const { wall } = this;
    if (wall) this.set(this.layout.moveAt({ ...wall, shape: turned(wall.shape) }));
  }

  /** @param {number} right @param {number} down */
  nudge(right, down) {
    const { x, y, shape } = this.#spot;
    this.set(this.layout.moveAt({ x: x + right, y: y + down, shape }));
  }

  confirm() {
    if (this.move && !this.fault) this.#listener.onPlay(this.move);
  }

  get #spot() {
    return this.layout.spotOf(this.move ?? this.pawn);
  }
}

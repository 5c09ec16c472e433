// The engine's opinions, in plain words.

import { isWall } from "../sdk/state.js";

export const SHOWN_OF_A_LINE = 4; // more marks than this hide the board

/** It never says 0% or 100% of what is only likely.
 * @param {number} chance */
export function percent(chance) {
  const rounded = Math.round(100 * chance);
  return `${chance > 0 && chance < 1 ? Math.min(Math.max(rounded, 1), 99) : rounded}%`;
}

/** @param {string} move */
export const moveWords = (move) => (isWall(move) ? `wall ${move}` : move);

/** "wall e3h, then e7, e4"
 * @param {string[]} line */
export function lineWords([first, ...rest]) {
  const later = rest.slice(0, SHOWN_OF_A_LINE - 1).join(", ");
  return later ? `${moveWords(first)}, then ${later}` : moveWords(first);
}

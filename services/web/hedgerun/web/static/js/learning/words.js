// The engine's opinions, in plain words.

import { isSquare, isWall } from "../sdk/state.js";

export const SHOWN_OF_A_LINE = 4; // more marks than this hide the board

/** It never says 0% or 100% of what is only likely.
 * @param {number} chance */
export function percent(chance) {
  const rounded = Math.round(100 * chance);
  return `${chance > 0 && chance < 1 ? Math.min(Math.max(rounded, 1), 99) : rounded}%`;
}

/** @param {string} move */
export const moveWords = (move) => (isWall(move) ? `wall ${move}` : move);

/**
 * "step to e2. Then perhaps teal e7, you e3, teal wall e3h"
 * @param {string[]} line
 * @param {{colour: string}[]} seats
 * @param {{pawns: (string | null)[], turn: number | null}} position Before the line.
 * @param {number | null} you
 */
export function lineWords([first, ...rest], seats, position, you) {
  const later = rest.slice(0, SHOWN_OF_A_LINE - 1).map((move, index) => {
    const seat = moverOf(index + 1, position);
    return `${seat === you ? "you" : seats[seat].colour} ${moveWords(move)}`;
  });
  const advice = isSquare(first) ? `step to ${first}` : moveWords(first);
  return later.length ? `${advice}. Then perhaps ${later.join(", ")}` : advice;
}

/** The seat that plays the move at this index of a line.
 * @param {number} index @param {{pawns: (string | null)[], turn?: number | null}} position */
export function moverOf(index, { pawns, turn }) {
  const standing = [...pawns.keys()].filter((seat) => pawns[seat]);
  return standing[(standing.indexOf(turn ?? 0) + index) % standing.length];
}

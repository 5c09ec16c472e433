// The engine's opinions, in plain words.

import { listed, locale, t } from "../language/words.js";
import { isSquare, isWall } from "../sdk/state.js";
import { colourName } from "../ui/names.js";

export const SHOWN_OF_A_LINE = 4; // more marks than this hide the board

const PERCENT = new Intl.NumberFormat(locale, { style: "percent" });

/** It never says 0% or 100% of what is only likely.
 * @param {number} chance */
export function percent(chance) {
  const isLikely = chance > 0 && chance < 1;
  return PERCENT.format(isLikely ? Math.min(Math.max(chance, 0.01), 0.99) : chance);
}

/** @param {string} move */
export function moveWords(move) {
  if (isWall(move)) return t("move-wall", { move });
  return isSquare(move) ? move : t(move === "out" ? "move-out" : "move-pass");
}

/**
 * "Hint: step to e2. Then perhaps teal e7, you e3, teal wall e3h."
 * @param {"hint" | "better"} occasion
 * @param {string[]} line
 * @param {{colour: string}[]} seats
 * @param {{pawns: (string | null)[], turn: number | null}} position Before the line.
 * @param {number | null} you
 */
export function lineWords(occasion, [first, ...rest], seats, position, you) {
  const later = rest.slice(0, SHOWN_OF_A_LINE - 1).map((move, index) => {
    const seat = moverOf(index + 1, position);
    const values = { colour: colourName(seats[seat].colour), move: moveWords(move) };
    return t(seat === you ? "line-move-you" : "line-move", values);
  });
  const kind = isSquare(first) ? "step" : "other";
  const advice = t(`advice-${occasion}`, { kind, move: moveWords(first) });
  return later.length ? `${advice} ${t("advice-then", { moves: listed(later) })}` : advice;
}

/** The seat that plays the move at this index of a line.
 * @param {number} index @param {{pawns: (string | null)[], turn?: number | null}} position */
export function moverOf(index, { pawns, turn }) {
  const standing = [...pawns.keys()].filter((seat) => pawns[seat]);
  return standing[(standing.indexOf(turn ?? 0) + index) % standing.length];
}

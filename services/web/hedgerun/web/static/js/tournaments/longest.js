// How long a tournament that is being planned can last. Once it is made, the server says.

import { clockOptions } from "../ui/clock-choice.js";

/** @import { Variant } from "../server/types.js" */

const MOST_PLIES_A_SQUARE = 4;

/** @param {Variant} variant @param {string} clock A preset. */
export function longestGameSeconds({ size, players, turn_ms, bank_ms }, clock) {
  const standard = { turn_seconds: turn_ms / 1000, bank_seconds: bank_ms && bank_ms / 1000 };
  const times = clock === "standard" ? { ...standard, increment_seconds: 0 } : clockOptions(clock);
  const plies = MOST_PLIES_A_SQUARE * size * size;
  return Math.min(
    plies * (times.turn_seconds ?? Infinity),
    players * (times.bank_seconds ?? Infinity) + plies * (times.increment_seconds ?? 0),
  );
}

/** @param {number} rounds @param {number} gameSeconds @param {number | null} breakSeconds */
export const longestRoundsSeconds = (rounds, gameSeconds, breakSeconds) =>
  rounds * gameSeconds + (rounds - 1) * (breakSeconds ?? 0);

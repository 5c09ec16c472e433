// The clocks that the panel offers, and clocks in words.

import { counted, familyOf } from "../ui/names.js";

/** @import { Variant } from "../server/types.js" */
/** @import { Choice } from "./choice.js" */

/** @typedef {{clock: boolean, turn_seconds?: number, bank_seconds?: null}} Clocks */

const UNITS = { day: 86_400, hour: 3_600, minute: 60, second: 1 };

/** Or a number: the seconds for a move, with no bank. */
export const CLOCKS = ["none", "standard", "15", "120", "600", "86400", "259200", "604800"];

/** In the largest unit of which it is a whole number, or at least two. It rounds down.
 * @param {number} seconds */
export function describeTime(seconds) {
  const fits = (/** @type {number} */ size) => seconds >= 2 * size || seconds === size;
  const [unit, size] = Object.entries(UNITS).find(([, size]) => fits(size)) ?? ["second", 1];
  return counted(Math.floor(seconds / size), unit);
}

/** @param {number | null} turn @param {number | null} bank In seconds. */
export function describeClocks(turn, bank) {
  if (turn === null) return "No clock";
  return `${describeTime(turn)} a move${bank ? `, ${describeTime(bank)} in all` : ""}`;
}

/** @param {string} clock @param {Variant} variant */
export function clockLabel(clock, { turn_ms, bank_ms }) {
  if (clock === "standard") return describeClocks(turn_ms / 1000, bank_ms && bank_ms / 1000);
  return describeClocks(Number(clock) || null, null);
}

/** Each way to play has its own. Until the player picks one, it is the published rules'.
 * @param {Choice} choice @param {Variant} variant */
export function chosenClock({ mode, clocks }, variant) {
  if (mode === "quick") return "standard";
  return (
    clocks[mode] ?? (mode !== "room" && familyOf(variant) === "WallRush" ? "none" : "standard")
  );
}

/** @param {string} clock @returns {Clocks} */
export const clockFields = (clock) =>
  Number(clock)
    ? { clock: true, turn_seconds: Number(clock), bank_seconds: null }
    : { clock: clock !== "none" };

// A game as a record, written as the server writes it. Only that form is read here: records as
// people type them are left to the server.

import { faultOf, play, positionsOf, start } from "./position.js";

/** @import { Position, Replay, Variant } from "../server/types.js" */

const TAG = /^\[(\w+) "((?:[^"\\\n]|\\.)*)"\]\s*$/gm;

/** @param {string} colour */
const tagOf = (colour) => colour[0].toUpperCase() + colour.slice(1);

/** @param {Variant} variant
 * @param {{starter: number, moves: string[], names: string[], date: string}} game
 *   One that was played on one device. Its date is like `2030-05-01`. */
export function writeRecord(variant, game) {
  const positions = positionsOf(variant, game);
  const result = resultOf(positions[game.moves.length]);
  const winner = variant.seats[result?.winner ?? -1];
  const tags = {
    Variant: variant.id,
    Starter: `${game.starter}`,
    Mode: "device",
    Date: game.date.replaceAll("-", "."),
    ...Object.fromEntries(variant.seats.map(({ colour }, at) => [tagOf(colour), game.names[at]])),
    Result: winner ? `${winner.colour} wins` : result ? "no winner" : "*",
    ...(result && { Reason: result.reason }),
  };
  const head = Object.entries(tags).map(
    ([tag, value]) => `[${tag} "${value.replace(/["\\]/g, "\\$&").replace(/\s/g, " ")}"]`,
  );
  const rounds = roundsOf(positions).map((moves, index) => `${index + 1}. ${moves.join(" ")}`);
  return [...head, "", ...rounds, ""].join("\n");
}

/** Null unless the text is one legal game in that form.
 * @param {Variant[]} variants @param {string} text @param {string} [variantId] For want of a tag.
 * @returns {Replay | null} */
export function readRecord(variants, text, variantId) {
  const tags = Object.fromEntries(
    Array.from(text.matchAll(TAG), ([, tag, value]) => [tag, value.replace(/\\(.)/g, "$1")]),
  );
  const variant = variants.find(({ id }) => id === (tags.Variant ?? variantId));
  const starter = Number(tags.Starter ?? 0);
  if (!variant?.seats[starter]) return null;
  let last = start(variant, starter);
  const positions = [last];
  for (const move of text.replace(TAG, "").toLowerCase().split(/\s+/)) {
    if (/^(\d+\.)?$/.test(move)) continue;
    if (faultOf(variant, last, move)) return null;
    last = play(variant, last, move);
    positions.push(last);
  }
  const names = variant.seats.map(({ colour }) => tags[tagOf(colour)] ?? null);
  const result = resultOf(last) ?? resultIn(tags, variant);
  return { positions, records: 1, record: { number: 1, starter, names, result, skipped: [] } };
}

/** @typedef {NonNullable<Replay["record"]>["result"]} Ending */

/** How the board decided the game, if it has.
 * @param {Position} position */
export function resultOf({ turn, winner, move }) {
  if (turn !== null) return null;
  const reason = winner === null ? "move_limit" : move === "out" ? "bank" : "goal";
  return { winner, reason: /** @type {"move_limit" | "bank" | "goal"} */ (reason) };
}

/** An ending that came about off the board.
 * @param {Record<string, string>} tags @param {Variant} variant */
function resultIn({ Result, Reason }, { seats }) {
  const winner = seats.findIndex(({ colour }) => Result === `${colour} wins`);
  const isOffTheBoard = !["goal", "bank", "move_limit"].includes(Reason);
  if (!isOffTheBoard || (winner < 0 && Result !== "no winner")) return null;
  return /** @type {Ending} */ ({ winner: winner < 0 ? null : winner, reason: Reason ?? null });
}

/** A round is one move of each pawn on the board.
 * @param {Position[]} positions */
function roundsOf(positions) {
  /** @type {Map<number | null, string>[]} */
  const rounds = [];
  for (const [ply, { turn }] of positions.slice(0, -1).entries()) {
    if (rounds.at(-1)?.has(turn) ?? true) rounds.push(new Map());
    rounds.at(-1)?.set(turn, positions[ply + 1].move ?? "");
  }
  return rounds.map((round) => [...round.values()]);
}

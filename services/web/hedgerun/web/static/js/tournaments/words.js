// A tournament's terms, progress and figures in words.

import { describeClocks } from "../ui/clock-choice.js";
import { counted, familyOf, GOALS } from "../ui/names.js";
import { FORMATS, stageOf } from "./summary.js";

/** @import { Tournament, Variant } from "../server/types.js" */

const DECIMAL = new Intl.NumberFormat("en", { maximumFractionDigits: 2, useGrouping: false });

/** @type {Record<string, string>} */
export const FORMAT_RULES = {
  swiss: "A set number of rounds. Players on like points meet, and nobody is knocked out.",
  round_robin: "Everyone meets everyone once. For up to 20 players, two at a table.",
  arena: "For a set time, whoever finishes a game is paired again at once.",
};

/** @param {number} figure */
export const decimal = (figure) => DECIMAL.format(figure);

/** Games of two give halves, as in chess. Larger tables also give quarters and sixths.
 * @param {number} points @param {{seats: number}} tournament */
export const pointsText = (points, { seats }) =>
  seats === 2 ? decimal(points).replace(/(^0)?\.5$/, "½") : decimal(points);

/** As people read it aloud. @param {Tournament} tournament */
export const codeOf = ({ id }) => id.replace(/(.{4})(?=.)/g, "$1 ");

/** It rounds up, because it is a promise. @param {number} seconds */
export function describeLength(seconds) {
  const minutes = Math.ceil(seconds / 60);
  if (minutes > 48 * 60) return counted(Math.ceil(minutes / (24 * 60)), "day");
  const [hours, rest] = [Math.floor(minutes / 60), minutes % 60];
  return [hours && counted(hours, "hour"), rest && counted(rest, "minute")]
    .filter(Boolean)
    .join(" ");
}

/** @param {Tournament} tournament @param {Variant} variant */
export function termsOf(tournament, variant) {
  const { format, rounds, minutes, seats, rated } = tournament;
  const terms = [
    FORMATS[format],
    format === "swiss" && counted(rounds ?? 0, "round"),
    minutes && describeLength(minutes * 60),
    `${familyOf(variant)} to the ${GOALS[variant.goal].toLowerCase()}`,
    seats > 2 && `tables of ${seats}`,
    describeClocks(tournament),
    rated && "rated",
  ];
  return terms.filter(Boolean).join(" · ");
}

/** What is going on, and the words beside its countdown if it has one.
 * @param {Tournament} tournament @returns {[stage: string, detail: string]} */
export function progressOf(tournament) {
  const { status, round, waits_for, tables_playing } = tournament;
  const stage = stageOf(tournament);
  if (status === "over") return [stage, counted(tournament.players, "player")];
  if (status === "open") {
    if (tournament.starts_in_ms) return [stage, "It starts by itself."];
    if (tournament.starts_at) return [stage, "It starts once two have joined."];
    return [stage, "The organiser starts it."];
  }
  const inPlay = `${counted(tables_playing, "game")} in play`;
  if (tournament.is_ending) return ["The last games", inPlay];
  if (tournament.format === "arena" || tables_playing) return [stage, inPlay];
  const next = `Round ${round + 1} is next`;
  if (waits_for === "players") return [next, "It needs two players who are not paused."];
  return [next, waits_for === "organiser" ? "The organiser starts it." : "It starts by itself."];
}

// A tournament's terms, progress and figures in words.

import { locale, t } from "../language/words.js";
import { describeClocks, inUnits } from "../ui/clock-choice.js";
import { familyOf } from "../ui/names.js";
import { formatName, stageOf } from "./summary.js";

/** @import { Tournament, Variant } from "../server/types.js" */

const DECIMAL = new Intl.NumberFormat(locale, { maximumFractionDigits: 2, useGrouping: false });

/** @param {string} format */
export const formatRule = (format) => t(`how-it-goes-${format}`);

/** @param {number} figure */
export const decimal = (figure) => DECIMAL.format(figure);

/** Games of two give halves, as in chess. Larger tables also give quarters and sixths.
 * @param {number} points @param {{seats: number}} tournament */
export const pointsText = (points, { seats }) =>
  seats === 2 && points % 1 === 0.5 ? `${Math.floor(points) || ""}½` : decimal(points);

/** As people read it aloud. @param {Tournament} tournament */
export const codeOf = ({ id }) => id.replace(/(.{4})(?=.)/g, "$1 ");

/** It rounds up, because it is a promise. @param {number} seconds */
export function describeLength(seconds) {
  const minutes = Math.ceil(seconds / 60);
  if (minutes > 48 * 60) return inUnits(Math.ceil(minutes / (24 * 60)), "day");
  const [hours, rest] = [Math.floor(minutes / 60), minutes % 60];
  return [hours && inUnits(hours, "hour"), rest && inUnits(rest, "minute")]
    .filter(Boolean)
    .join(" ");
}

/** @param {Tournament} tournament @param {Variant} variant */
export function termsOf(tournament, variant) {
  const { format, rounds, minutes, seats, rated } = tournament;
  const terms = [
    formatName(format),
    format === "swiss" && t("count-rounds", { count: rounds ?? 0 }),
    minutes && describeLength(minutes * 60),
    t("game-to-goal", { game: familyOf(variant), goal: variant.goal }),
    seats > 2 && t("fact-tables-of", { count: seats }),
    describeClocks(tournament),
    rated && t("fact-rated"),
  ];
  return terms.filter(Boolean).join(" · ");
}

/** What is going on, and the words beside its countdown if it has one.
 * @param {Tournament} tournament @returns {[stage: string, detail: string]} */
export function progressOf(tournament) {
  const { status, round, waits_for, tables_playing } = tournament;
  const stage = stageOf(tournament);
  if (status === "over") return [stage, t("count-players", { count: tournament.players })];
  if (status === "open") {
    if (tournament.starts_in_ms) return [stage, t("it-starts-by-itself")];
    if (tournament.starts_at) return [stage, t("starts-with-two")];
    return [stage, t("the-organiser-starts-it")];
  }
  const inPlay = t("count-in-play", { count: tables_playing });
  if (tournament.is_ending) return [t("the-last-games"), inPlay];
  if (tournament.format === "arena" || tables_playing) return [stage, inPlay];
  const next = t("round-is-next", { number: round + 1 });
  if (waits_for === "players") return [next, t("needs-two-active")];
  return [
    next,
    waits_for === "organiser" ? t("the-organiser-starts-it") : t("it-starts-by-itself"),
  ];
}

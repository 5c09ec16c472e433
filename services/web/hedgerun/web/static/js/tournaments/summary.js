// A tournament in a few words, for lists. The first load has this file, for the lobby.

import { address } from "../browser/address.js";
import { locale, t } from "../language/words.js";
import { describeClocks } from "../ui/clock-choice.js";
import { nameOf } from "../ui/names.js";
import { html } from "../vendor/lit-html.js";

/** @import { TournamentSummary } from "../server/types.js" */

/** @param {string} format */
export const formatName = (format) => t(`format-${format}`);

const TIME = new Intl.DateTimeFormat(locale, { dateStyle: "medium", timeStyle: "short" });

/** @param {string} timestamp */
export const localTime = (timestamp) => TIME.format(new Date(timestamp));

/** @param {TournamentSummary} tournament */
export function stageOf({ status, round, rounds, starts_at }) {
  if (status === "open")
    return starts_at ? t("starts-at-time", { time: localTime(starts_at) }) : t("not-started");
  if (status === "over") return round ? t("finished") : t("cancelled");
  return rounds ? t("round-of", { number: round, count: rounds }) : t("under-way");
}

/** Nobody can join a round robin that has begun.
 * @param {TournamentSummary} tournament */
export const takesNewcomers = ({ status, format, ends_in_ms }) =>
  status === "open" || (status === "running" && format !== "round_robin" && ends_in_ms !== 0);

/** @param {TournamentSummary} tournament */
export function lobbyRow(tournament) {
  const { id, format, players } = tournament;
  const path = `/t/${id}`;
  return {
    id,
    path,
    who: nameOf(tournament),
    lines: [
      `${formatName(format)} · ${t("count-players", { count: players })} · ${describeClocks(tournament)}`,
      stageOf(tournament),
    ],
    control: html`<a class="button" href=${address(path)}>${t("open")}</a>`,
  };
}

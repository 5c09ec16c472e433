// A tournament in a few words, for lists. The first load has this file, for the lobby.

import { address } from "../browser/address.js";
import { describeClocks } from "../ui/clock-choice.js";
import { counted, nameOf } from "../ui/names.js";
import { html } from "../vendor/lit-html.js";

/** @import { TournamentSummary } from "../server/types.js" */

/** @type {Record<string, string>} */
export const FORMATS = { swiss: "Swiss", round_robin: "Round robin", arena: "Arena" };

const TIME = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

/** @param {string} timestamp */
export const localTime = (timestamp) => TIME.format(new Date(timestamp));

/** @param {TournamentSummary} tournament */
export function stageOf({ status, round, rounds, starts_at }) {
  if (status === "open") return starts_at ? `Starts ${localTime(starts_at)}` : "Not started";
  if (status === "over") return round ? "Finished" : "Cancelled";
  return rounds ? `Round ${round} of ${rounds}` : "Under way";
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
      `${FORMATS[format]} · ${counted(players, "player")} · ${describeClocks(tournament)}`,
      stageOf(tournament),
    ],
    control: html`<a class="button" href=${address(path)}>Open</a>`,
  };
}

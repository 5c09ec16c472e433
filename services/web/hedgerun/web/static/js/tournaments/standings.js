// The table of standings, and before the start the list of who has joined.

import { t } from "../language/words.js";
import { icon } from "../ui/icons.js";
import { nameOf } from "../ui/names.js";
import { html, nothing } from "../vendor/lit-html.js";
import { decimal, pointsText } from "./words.js";

/** @import { Standing, Tournament } from "../server/types.js" */

/** @type {Record<string, {heading: string, meaning: string}>} */
const TIEBREAKS = {
  buchholz: { heading: t("tiebreak-buchholz"), meaning: t("tiebreak-buchholz-text") },
  sonneborn_berger: {
    heading: t("tiebreak-sonneborn"),
    meaning: t("tiebreak-sonneborn-text"),
  },
  wins: { heading: t("tiebreak-wins"), meaning: t("tiebreak-wins-text") },
  games: { heading: t("games"), meaning: t("tiebreak-games-text") },
};

/** @type {Record<string, string>} */
const ABSENCES = { withdrew: t("paused"), no_show: t("no-show"), removed: t("removed") };

/** @param {Standing} row @param {Tournament} tournament */
export const isYou = (row, { you }) => row.entry === you?.entry;

/** Why a player may miss the next round.
 * @param {Standing} row @param {Tournament} tournament */
export function absenceOf(row, tournament) {
  if (row.absence === "removed") return ABSENCES.removed;
  if (tournament.status === "over" || row.player === null) return "";
  if (row.absence) return ABSENCES[row.absence] ?? ABSENCES.withdrew;
  return row.online || tournament.speed === "daily" || isYou(row, tournament) ? "" : t("away");
}

/** @param {Standing} row @param {Tournament} tournament */
export function rankBadge({ rank, points }, { status }) {
  const medal = status !== "open" && points > 0 && ["gold", "silver", "bronze"][rank - 1];
  return html`<span class="place ${medal || ""}">${rank}</span>`;
}

/**
 * @param {Tournament} tournament @param {Standing[]} rows
 * @param {((row: Standing) => void) | null} remove For the organiser.
 */
export function standingsView(tournament, rows, remove) {
  if (!rows.length) return html`<p class="blank">${t("nobody-has-joined-yet")}</p>`;
  const hasBegun = tournament.round > 0;
  const tiebreaks = hasBegun ? tournament.tiebreaks.map((name) => TIEBREAKS[name]) : [];

  /** @param {Standing} row */
  const removeCell = (row) =>
    row.player === null || row.absence === "removed" || isYou(row, tournament)
      ? html`<td></td>`
      : html`<td class="remove">
          <button class="square plain" aria-label=${t("remove-name", { name: row.name })} @click=${() => remove?.(row)}>${icon("cross")}</button>
        </td>`;

  /** @param {Standing} row */
  const rowView = (row) => html`
    <tr class=${isYou(row, tournament) ? "you" : ""}>
      ${hasBegun ? html`<td>${rankBadge(row, tournament)}</td>` : nothing}
      <th scope="row" class="who">${whoView(row, tournament)}</th>
      ${hasBegun ? html`<td class="points">${pointsText(row.points, tournament)}</td>` : nothing}
      ${tiebreaks.map((_, index) => html`<td class="tiebreak">${decimal(row.tiebreaks[index])}</td>`)}
      ${remove ? removeCell(row) : nothing}
    </tr>`;

  return html`
    <table class="standings" aria-label=${hasBegun ? t("standings") : t("players")}>
      <thead class=${hasBegun ? "" : "unseen"}>
        <tr>
          ${hasBegun ? html`<th><span class="unseen">${t("rank")}</span></th>` : nothing}
          <th class="who">${t("player")}</th>
          ${hasBegun ? html`<th>${t("points")}</th>` : nothing}
          ${tiebreaks.map((one) => html`<th class="tiebreak">${one?.heading}</th>`)}
          ${remove ? html`<th><span class="unseen">${t("remove")}</span></th>` : nothing}
        </tr>
      </thead>
      <tbody>${rows.map(rowView)}</tbody>
    </table>
    ${hasBegun ? html`<p class="quiet small">${tiebreaks.map((one) => `${one?.meaning} `)}</p>` : nothing}`;
}

/** @param {Standing} row @param {Tournament} tournament */
function whoView(row, tournament) {
  const absence = absenceOf(row, tournament);
  const rating = tournament.rated && row.rating && Math.round(row.rating);
  return html`
    <div>
      ${nameOf(row)}
      ${rating ? html`<span class="rating">${rating}</span>` : nothing}
      ${row.program ? html`<span class="tag">${t("program")}</span>` : nothing}
      ${isYou(row, tournament) ? html`<span class="tag">${t("you")}</span>` : nothing}
      ${absence ? html`<span class="tag away">${absence}</span>` : nothing}
    </div>`;
}

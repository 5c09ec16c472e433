// A round robin's cross table: what each player scored against each other.

import { address } from "../browser/address.js";
import { t } from "../language/words.js";
import { nameOf } from "../ui/names.js";
import { html, nothing } from "../vendor/lit-html.js";
import { isYou, rankBadge } from "./standings.js";
import { pointsText } from "./words.js";

/** @import { Round, Standing, Tournament } from "../server/types.js" */

/** @type {Record<number, string>} */
const LOOKS = { 0: "lost", 0.5: "drew", 1: "won" };

/** @param {Tournament} tournament @param {Round[]} rounds */
export function crossTableView(tournament, rounds) {
  const { standings } = tournament;
  const tables = rounds.flatMap((round) => round.tables);
  const byes = rounds.flatMap((round) => round.bye_entries);

  /** @param {Standing} row @param {Standing} column */
  function cellView(row, column) {
    if (row === column) return html`<td class="self"></td>`;
    const table = tables.find(
      ({ entries }) => entries.includes(row.entry) && entries.includes(column.entry),
    );
    if (!table) return html`<td></td>`;
    const points = table.points?.[table.entries.indexOf(row.entry)];
    const text = points === undefined ? "…" : pointsText(points, tournament);
    const label = t(points === undefined ? "cross-in-play" : "cross-result", {
      name: row.name,
      other: column.name,
      points: text,
    });
    return html`
      <td class=${LOOKS[points ?? -1] ?? ""}>
        <a href=${address(`/g/${table.game}`)} aria-label=${label} title=${label}>${text}</a>
      </td>`;
  }

  /** @param {Standing} row */
  const rowView = (row) => html`
    <tr class=${isYou(row, tournament) ? "you" : ""}>
      <th scope="row" class="who"><div>${rankBadge(row, tournament)}${nameOf(row)}</div></th>
      <td class="points">${pointsText(row.points, tournament)}</td>
      ${standings.map((column) => cellView(row, column))}
      ${byes.length ? html`<td>${byes.filter((entry) => entry === row.entry).length || ""}</td>` : nothing}
    </tr>`;

  // Ranks can be shared, so a column is headed by the start of its player's name.
  const columns = standings.map(
    ({ name }) =>
      html`<th title=${name}><span class="unseen">${name}</span><bdi aria-hidden="true">${initials(name)}</bdi></th>`,
  );
  return html`
    <div class="cross-table" role="region" aria-label=${t("cross-table")} tabindex="0" .style=${`--players: ${standings.length}`}>
      <table>
        <thead>
          <tr><th class="who">${t("player")}</th><th>${t("points")}</th>${columns}${byes.length ? html`<th>${t("bye")}</th>` : nothing}</tr>
        </thead>
        <tbody>${standings.map(rowView)}</tbody>
      </table>
    </div>`;
}

/** The first letters of two words, or the first two of one. @param {string} name */
function initials(name) {
  const [first, second] = name.split(/\s+/).map((word) => word.match(/\P{M}\p{M}*/gu) ?? []);
  return [first[0], second?.[0] ?? first[1]].join("");
}

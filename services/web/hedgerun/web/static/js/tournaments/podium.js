// The first three places of a tournament that is over.

import { crown, pawn } from "../board/pieces.js";
import { t } from "../language/words.js";
import { nameOf, ordinal } from "../ui/names.js";
import { html, nothing } from "../vendor/lit-html.js";
import { pointsText } from "./words.js";

/** @import { Tournament } from "../server/types.js" */

const STEPS = /** @type {const} */ ([
  { rank: 1, medal: "gold", colour: "amber" },
  { rank: 2, medal: "silver", colour: "teal" },
  { rank: 3, medal: "bronze", colour: "pink" },
]);
const LINES_ON_A_STEP = 5;

/** Players who share a rank share its step.
 * @param {Tournament} tournament */
export function podiumView(tournament) {
  const steps = STEPS.flatMap(({ rank, medal, colour }) => {
    const rows = tournament.standings.filter((row) => row.rank === rank && row.points > 0);
    if (!rows.length) return [];
    const named = rows.length > LINES_ON_A_STEP ? rows.slice(0, LINES_ON_A_STEP - 1) : rows;
    const more = rows.length - named.length;
    return html`
      <li class=${medal}>
        <svg class="badge ${colour}" viewBox="-50 -70 100 112" aria-hidden="true">
          ${pawn(colour)}
          <g transform="translate(7 -42) rotate(12) scale(.8)">${rank === 1 ? crown : nothing}</g>
        </svg>
        <p class="winners">${named.map(nameOf)}${more > 0 ? t("and-more", { count: more }) : nothing}</p>
        <p class="step"><b>${ordinal(rank)}</b><span>${pointsLine(rows[0].points, tournament)}</span></p>
      </li>`;
  });
  return steps.length ? html`<ol class="podium" aria-label=${t("podium")}>${steps}</ol>` : nothing;
}

/** @param {number} points @param {Tournament} tournament */
const pointsLine = (points, tournament) =>
  t("count-points", { count: points, points: pointsText(points, tournament) });

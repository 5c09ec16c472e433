// A rating over its games, as a line.

import { locale, t } from "../language/words.js";
import { html } from "../vendor/lit-html.js";

/** @import { RatedGame } from "../server/types.js" */

const DATE = new Intl.DateTimeFormat(locale, { dateStyle: "medium" });
const AXIS_STEP = 50; // the axis ends on round figures, so that a small change looks small

/** Games are evenly spaced, since people play many in an evening and then none for weeks.
 * @param {Pick<RatedGame, "before" | "after" | "ended_at">[]} games At least one, oldest first.
 * @param {string} [label] For a rating that is not from games. */
export function ratingGraph(games, label) {
  const ratings = [games[0].before, ...games.map(({ after }) => after)].map(Math.round);
  const [lowest, highest] = [Math.min(...ratings), Math.max(...ratings)];
  const bottom = Math.floor(lowest / AXIS_STEP) * AXIS_STEP;
  const top = Math.max(Math.ceil(highest / AXIS_STEP) * AXIS_STEP, bottom + AXIS_STEP);
  const points = ratings
    .map((rating, at) => `${(100 * at) / games.length},${(100 * (top - rating)) / (top - bottom)}`)
    .join(" ");
  const summary = t("rating-graph", {
    count: games.length,
    from: `${ratings[0]}`,
    to: `${ratings.at(-1)}`,
    lowest: `${lowest}`,
    highest: `${highest}`,
  });
  const [from, to] = [games[0], games[games.length - 1]].map(({ ended_at }) =>
    DATE.format(new Date(ended_at)),
  );
  return html`
    <div class="graph quiet" role="img" aria-label=${label ?? summary}>
      <div class="scale"><span>${top}</span><span>${bottom}</span></div>
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        <polygon points="0,100 ${points} 100,100" />
        <polyline points=${points} />
      </svg>
      <div class="dates"><span>${from}</span><span>${to === from ? "" : to}</span></div>
    </div>`;
}

// A rating as a figure, marked while it is provisional.

import { counted, familyOf } from "../ui/names.js";
import { html, nothing } from "../vendor/lit-html.js";

/** @import { Rating } from "../server/types.js" */

const MARK = html`<span class="quiet" role="img" aria-label="provisional">?</span>`;

/** @param {Rating} rating */
export const ratingFigure = ({ rating, provisional }) =>
  html`${Math.round(rating)}${provisional ? MARK : nothing}`;

/** @param {Rating[]} shown */
export function provisionalNote(shown) {
  if (!shown.some(({ provisional }) => provisional)) return nothing;
  return html`
    <p class="quiet small">
      ? marks a provisional rating: too few games are known to trust it. It ranks below the others.
    </p>`;
}

/** @param {Record<string, Rating>} ratings By variant. */
export function ratingsView(ratings) {
  const tiles = Object.entries(ratings).map(
    ([id, rating]) => html`
      <li>
        <span>${familyOf({ id })} rating</span>
        <b class="big-figure">${ratingFigure(rating)}</b>
        <span class="quiet small">± ${Math.round(rating.deviation)} · ${counted(rating.games, "game")}</span>
      </li>`,
  );
  if (!tiles.length) return nothing;
  return html`
    <ul class="ratings" aria-label="Ratings">${tiles}</ul>
    ${provisionalNote(Object.values(ratings))}`;
}

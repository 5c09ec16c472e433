// A rating as a figure, marked while it is provisional.

import { t } from "../language/words.js";
import { familyOf } from "../ui/names.js";
import { html, nothing } from "../vendor/lit-html.js";

/** @import { Profile, Rating, Speed } from "../server/types.js" */

const MARK = html`<span class="quiet" role="img" aria-label=${t("provisional")}>?</span>`;

/** @type {Speed[]} */
export const SPEEDS = ["blitz", "standard", "daily"];

/** @param {Profile} player @param {Speed} speed @returns {Record<string, Rating>} By variant. */
export const ratingsAt = ({ ratings, speed_ratings }, speed) =>
  (speed === "standard" ? ratings : speed_ratings[speed]) ?? {};

/** @param {Pick<Rating, "rating" | "provisional">} rating */
export const ratingFigure = ({ rating, provisional }) =>
  html`${Math.round(rating)}${provisional ? MARK : nothing}`;

/** @param {Rating[]} shown */
export function provisionalNote(shown) {
  if (!shown.some(({ provisional }) => provisional)) return nothing;
  return html`
    <p class="quiet small">
      ${t("provisional-about")}
    </p>`;
}

/** @param {Profile} player */
export function ratingsView(player) {
  const ratings = SPEEDS.flatMap((speed) =>
    Object.entries(ratingsAt(player, speed)).map(([id, rating]) => ({ ...rating, id, speed })),
  );
  const tiles = ratings.map(
    (rating) => html`
      <li>
        <span>${t("rating-kind", { game: familyOf(rating), speed: rating.speed })}</span>
        <b class="big-figure">${ratingFigure(rating)}</b>
        <span class="quiet small">± ${Math.round(rating.deviation)} · ${t("count-games", { count: rating.games })}</span>
      </li>`,
  );
  if (!tiles.length) return nothing;
  return html`
    <ul class="ratings" aria-label=${t("ratings")}>${tiles}</ul>
    ${provisionalNote(ratings)}`;
}

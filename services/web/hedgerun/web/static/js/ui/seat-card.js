// One player at the table, in a game or in a review.

import { pawnBadge } from "../board/pieces.js";
import { address } from "../browser/address.js";
import { t } from "../language/words.js";
import { html, nothing } from "../vendor/lit-html.js";
import { icon } from "./icons.js";
import { nameOf, ordinal } from "./names.js";

/** @import { Colour, Level } from "../server/types.js" */

/**
 * @param {object} seat
 * @param {Colour} seat.colour
 * @param {string} seat.name
 * @param {string | null} [seat.profile] The player to whom the name leads.
 * @param {unknown} [seat.rating]
 * @param {Level | null} seat.bot
 * @param {number} seat.walls_left
 * @param {number} seat.stock The walls that each seat began with.
 * @param {boolean} seat.isActive
 * @param {boolean} [seat.isYou]
 * @param {boolean} [seat.isAbsent]
 * @param {string} seat.note
 * @param {string} seat.figure A bank, or a distance.
 * @param {number | null} [seat.place] Once the game is over.
 */
export function seatCard(seat) {
  const { colour, profile, rating, bot, walls_left, stock, isActive, note, figure } = seat;
  const name = profile
    ? html`<a href=${address(`/p/${profile}`)}>${nameOf(seat)}</a>`
    : nameOf(seat);
  const pips = Array.from(
    { length: stock },
    (_, index) => html`<i class=${index < walls_left ? "" : "spent"}></i>`,
  );
  return html`
    <li class="seat ${colour} ${seat.isYou ? "own" : ""} ${seat.isAbsent ? "absent" : ""}" aria-current=${isActive} data-note=${note}>
      ${pawnBadge(colour)}
      <span class="name">${name}${rating ? html`<span class="rating">${rating}</span>` : nothing}</span>
      <span class="note">${bot ? icon("computer") : nothing}<span>${note}</span></span>
      <span class="stock" role="img" aria-label=${t("walls-left", { count: walls_left })}>
        ${pips}<b>${walls_left}</b>
      </span>
      <span class="figure">${figure}</span>
      ${seat.place ? html`<b class="placing">${ordinal(seat.place)}</b>` : nothing}
    </li>`;
}

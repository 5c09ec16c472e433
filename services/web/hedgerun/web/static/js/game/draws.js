// Offering a draw, and answering an offer.

import { rich, t } from "../language/words.js";
import { requestAsGuest } from "../server/guest.js";
import { action } from "../ui/notices.js";
import { html, nothing } from "../vendor/lit-html.js";
import { nameAt } from "./words.js";

/** @import { Table } from "./screen.js" */

const send = action(requestAsGuest);

/** Accept comes where Offer was, so a tap that meets a new offer still does what was meant.
 * @param {Table} table */
export function drawButtons({ game, you }) {
  const isDuel = game.seats.length === 2 && game.seats.every(({ player }) => player);
  if (!isDuel || you === null || game.result) return nothing;
  /** @param {string} label @param {string} method @param {object} [body] */
  const button = (label, method, look = "", body = undefined) =>
    html`<button class=${look} @click=${() => send(method, `/games/${game.id}/draw`, body)}>${label}</button>`;
  if (game.draw_offered_by === null) return button(t("offer-a-draw"), "POST");
  if (game.draw_offered_by === you) return button(t("withdraw-offer"), "DELETE");
  return [
    button(t("accept-draw"), "POST", "primary", { accept: true }),
    button(t("decline"), "DELETE"),
  ];
}

/** For the line under the board, while another's offer stands.
 * @param {Table} table */
export function offerWords(
  { game: { draw_offered_by: seat, seats }, you },
  { isBrief = false } = {},
) {
  if (seat === null || seat === you) return null;
  return rich(isBrief || you === null ? "draw-offer" : "draw-offer-to-you", {
    name: nameAt(seats, seat),
  });
}

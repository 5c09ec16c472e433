// What happened, in plain words.

import { rich, t } from "../language/words.js";
import { isWall } from "../sdk/state.js";
import { colourName, nameOf } from "../ui/names.js";
import { html } from "../vendor/lit-html.js";

/** @import { Entrant, Moved, RatingChange, Result } from "../server/types.js" */
/** @import { Happening } from "../sdk/state.js" */

/** @typedef {{seats: Entrant[], you: number | null}} Company Who is there, and who is reading. */

/** How a name looks, whatever its case, spacing or invisible characters.
 * @param {string} name */
const lookOf = (name) =>
  name
    .normalize("NFKC")
    .replace(/[\s\p{DI}]/gu, "")
    .toLowerCase();

/** A seat's name, with its colour if it could be taken for another seat's, or for the reader.
 * @param {Entrant[]} seats @param {number} seat */
export function distinctName(seats, seat) {
  const { name, colour } = seats[seat];
  const others = [t("you"), ...seats.toSpliced(seat, 1).map((other) => other.name)];
  return others.map(lookOf).includes(lookOf(name))
    ? t("name-with-colour", { name, colour: colourName(colour) })
    : name;
}

/** @param {Entrant[]} seats @param {number} seat */
export const nameAt = (seats, seat) => nameOf({ name: distinctName(seats, seat) });

/** A message about a seat. Its twin, whose id ends in `-you`, is for the reader's own.
 * @param {Company} company @param {number} seat @param {string} id
 * @param {Record<string, unknown>} [values] */
export const about = ({ seats, you }, seat, id, values) =>
  rich(seat === you ? `${id}-you` : id, { name: nameAt(seats, seat), ...values });

/** Whether a computer plays a seat that was a person's.
 * @param {Entrant} seat */
export const hasStandIn = ({ player, bot }) => Boolean(player && bot);

/** @param {Company} company @param {Exclude<Happening, {type: "ended"}>} event */
export function narrate(company, event) {
  if (event.type === "moved") return narrateMove(company, event);
  if (event.type === "presence") {
    const name = nameAt(company.seats, event.seat);
    return rich(event.connected ? "told-is-back" : "told-lost-connection", { name });
  }
  if (event.type === "draw") return about(company, event.seat, `told-draw-${event.action}`);
  const isReplaced = event.state === "left" && event.bot;
  return about(company, event.seat, `told-seat-${isReplaced ? "replaced" : event.state}`);
}

/** @param {Company} company @param {Pick<Moved, "seat" | "move" | "by">} event */
export function narrateMove(company, { seat, move, by }) {
  if (move === "out") return about(company, seat, "told-out");
  if (by === "timeout" && move !== "pass") return about(company, seat, "told-timeout", { move });
  if (move === "pass") return about(company, seat, "told-pass");
  if (seat === company.you && by === "bot") {
    return rich(isWall(move) ? "told-stand-in-wall" : "told-stand-in-step", { move });
  }
  return about(company, seat, isWall(move) ? "told-wall" : "told-step", { move });
}

/** Whether an event is worth telling at all. One's own comings and goings are not.
 * @param {Company} company @param {Happening} event */
export function isWorthTelling({ seats, you }, event) {
  if (event.type !== "presence")
    return ["moved", "seat_changed", "draw", "ended"].includes(event.type);
  const isOneDevice = seats.every(({ player }) => player === seats[0].player);
  return event.seat !== you && !isOneDevice;
}

/** Whether the board alone would leave a player puzzled by it.
 * @param {Happening} event */
export function isNews(event) {
  if (event.type === "moved") return event.by === "timeout" || event.by === "forced";
  if (event.type === "draw") return true;
  return event.type === "seat_changed" ? event.state !== "out" : event.type === "presence";
}

/** @param {Company} company @param {Pick<Result, "winner" | "reason">} result */
export function verdict(company, { winner, reason }) {
  if (winner === null) return reason === "agreed" ? t("verdict-draw") : t("verdict-no-winner");
  if (hasStandIn(company.seats[winner])) return t("verdict-computer");
  return about(company, winner, "wins");
}

/** The difference is between the rounded figures, so that the sum that is shown adds up.
 * @param {RatingChange} change */
export function ratingChange({ before, after }) {
  const [from, to] = [Math.round(before), Math.round(after)];
  const [tone, sign] = to < from ? ["fault", "−"] : ["gain", "+"];
  return html`<span dir="ltr">${from} → ${to} <b class=${tone}>(${sign}${Math.abs(to - from)})</b></span>`;
}

/** A player is told their own change, and a spectator both.
 * @param {Company} company */
export function ratingNews({ seats, you }) {
  return seats.map((seat, index) =>
    seat.rating && (you ?? index) === index
      ? html`<span class="rated">${about({ seats, you }, index, "new-rating", { change: ratingChange(seat.rating) })}</span>`
      : null,
  );
}

// What happened, in plain words.

import { isWall } from "../sdk/state.js";
import { nameOf } from "../ui/names.js";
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
  const others = ["You", ...seats.toSpliced(seat, 1).map((other) => other.name)];
  return others.map(lookOf).includes(lookOf(name)) ? `${name} (${colour})` : name;
}

/** @param {Entrant[]} seats @param {number} seat */
export const nameAt = (seats, seat) => nameOf({ name: distinctName(seats, seat) });

/** @param {Company} company @param {number} seat */
export const who = ({ seats, you }, seat) => (seat === you ? "You" : nameAt(seats, seat));

/** Whether a computer plays a seat that was a person's.
 * @param {Entrant} seat */
export const hasStandIn = ({ player, bot }) => Boolean(player && bot);

/** @param {Company} company @param {Exclude<Happening, {type: "ended"}>} event */
export function narrate(company, event) {
  if (event.type === "moved") return narrateMove(company, event);
  const subject = who(company, event.seat);
  if (event.type === "presence") {
    return html`${subject} ${event.connected ? "is back" : "lost the connection"}.`;
  }
  if (event.type === "draw") {
    const words = {
      offered: "offered a draw",
      declined: "declined the draw",
      withdrawn: "withdrew the offer of a draw",
    };
    return html`${subject} ${words[event.action]}.`;
  }
  const their = event.seat === company.you ? "your" : "their";
  return {
    playing: html`${subject} took ${their} seat back.`,
    taken_over: html`${subject} timed out again, so a computer has ${their} seat.`,
    left: html`${subject} left the game${event.bot ? `, and a computer has ${their} seat` : ""}.`,
    out: html`${subject} can play no more in this game.`,
  }[event.state];
}

/** @param {Company} company @param {Moved} event */
function narrateMove(company, { seat, move, by }) {
  const subject = who(company, seat);
  const isYou = seat === company.you;
  if (move === "out") {
    return html`${subject} used up all ${isYou ? "your" : "their"} time for the game.`;
  }
  if (by === "timeout") {
    return html`${subject} ran out of time, so <b>${move}</b> was played for ${isYou ? "you" : "them"}.`;
  }
  if (move === "pass") return html`${subject} had no move, and passed.`;
  const mover = isYou && by === "bot" ? "Your stand-in" : subject;
  return html`${mover} ${isWall(move) ? "placed a wall at" : "moved to"} <b>${move}</b>.`;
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

/** @param {Company} company @param {Result} result */
export function verdict(company, { winner, reason }) {
  if (winner === null) return reason === "agreed" ? "A draw." : "No winner.";
  if (hasStandIn(company.seats[winner])) return "A computer wins.";
  return winner === company.you ? "You win!" : html`${who(company, winner)} wins!`;
}

/** The difference is between the rounded figures, so that the sum that is shown adds up.
 * @param {RatingChange} change */
export function ratingChange({ before, after }) {
  const [from, to] = [Math.round(before), Math.round(after)];
  const [tone, sign] = to < from ? ["fault", "−"] : ["gain", "+"];
  return html`${from} → ${to} <b class=${tone}>(${sign}${Math.abs(to - from)})</b>`;
}

/** A player is told their own change, and a spectator both.
 * @param {Company} company */
export function ratingNews({ seats, you }) {
  return seats.map((seat, index) =>
    seat.rating && (you ?? index) === index
      ? html`<span class="rated">${you === null ? nameAt(seats, index) : "Your rating"}: ${ratingChange(seat.rating)}</span>`
      : null,
  );
}

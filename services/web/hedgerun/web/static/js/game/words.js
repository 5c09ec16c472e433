// What happened, in plain words.

import { isWall } from "../board/layout.js";
import { nameOf } from "../ui/names.js";
import { html } from "../vendor/lit-html.js";

/** @import { Entrant, Moved, RatingChange, Reason, Result } from "../server/types.js" */
/** @import { Happening } from "./state.js" */

/** @typedef {{seats: Entrant[], you: number | null}} Company Who is there, and who is reading. */

/** @param {Company} company @param {number} seat */
const who = ({ seats, you }, seat) => (seat === you ? "You" : nameOf(seats[seat]));

/** @param {Company} company @param {Happening} event */
export function narrate(company, event) {
  if (event.type === "ended") {
    return html`${verdict(company, event.result)} ${explain(company, event.result)}`;
  }
  if (event.type === "moved") return narrateMove(company, event);
  const subject = who(company, event.seat);
  if (event.type === "presence") {
    return html`${subject} ${event.connected ? "is back" : "lost the connection"}.`;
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
  if (move === "out") return html`${subject} used up ${isYou ? "your" : "their"} whole bank.`;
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
  if (event.type !== "presence") return ["moved", "seat_changed", "ended"].includes(event.type);
  const isOneDevice = seats.every(({ player }) => player === seats[0].player);
  return event.seat !== you && !isOneDevice;
}

/** Whether the board alone would leave a player puzzled by it.
 * @param {Happening} event */
export function isNews(event) {
  if (event.type === "moved") return event.by === "timeout" || event.by === "forced";
  return event.type === "seat_changed" ? event.state !== "out" : event.type === "presence";
}

/** @param {Company} company @param {Result} result */
export function verdict(company, { winner }) {
  if (winner === null) return "No winner.";
  return winner === company.you ? "You win!" : html`${who(company, winner)} wins!`;
}

/** @param {Company} company @param {Result} result */
export function explain(company, { winner, reason }) {
  const victor = winner === null ? "" : who(company, winner);
  // Only a game of two is won by the other's fault.
  const loser = winner === null ? "A player" : who(company, winner === 0 ? 1 : 0);
  /** @type {Record<Reason, unknown>} */
  const reasons = {
    goal: html`${victor} reached the goal first.`,
    timeouts: html`${loser} ran out of time twice in a row.`,
    bank: "Every other bank of time ran out.",
    left: html`${loser} left the game.`,
    abandoned: "The game was abandoned.",
    move_limit: "The game reached its limit of moves.",
  };
  return reasons[reason];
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
  return (you === null ? seats : [seats[you]]).map(
    (seat) =>
      seat.rating &&
      html`<span class="rated">${you === null ? nameOf(seat) : "Your rating"}: ${ratingChange(seat.rating)}</span>`,
  );
}

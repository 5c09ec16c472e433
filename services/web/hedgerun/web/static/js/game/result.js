// Who won and why, as the person at this table should read it.

import { secondTimeout } from "../lobby/help.js";
import { ordinal } from "../ui/names.js";
import { html, nothing } from "../vendor/lit-html.js";
import { hasPlayed, movesOf } from "./state.js";
import { hasStandIn, nameAt, narrate, verdict, who } from "./words.js";

/** @import { Reason, Result } from "../server/types.js" */
/** @import { Table } from "./screen.js" */
/** @import { Happening } from "../sdk/state.js" */

/** @param {Table} table @param {Happening} event */
export function tell(table, event) {
  if (event.type !== "ended") return [narrate(table, event), warning(table, event)];
  return html`${headline(table, event.result)} ${explain(table, event.result)}`;
}

/** After the reader's first timeout, what the next one would cost.
 * @param {Table} table @param {Happening} event */
function warning({ game, variant, feed, you }, event) {
  if (event.type !== "moved" || event.by !== "timeout" || event.seat !== you) return "";
  const cost = secondTimeout(variant, game);
  const isLatest = movesOf(feed.log, you).at(-1) === event && game.seats[you].state === "playing";
  return cost && isLatest && !game.result ? ` Once more in a row, and ${cost}.` : "";
}

/** @param {Table} table @param {Result} result */
export function headline(table, result) {
  const { you } = table;
  if (you === null || result.winner === null) return verdict(table, result);
  // At a tournament's larger tables, a later place still scores.
  const mayScore = table.game.tournament && table.seats.length > 2;
  if (result.winner !== you) return mayScore ? verdict(table, result) : "You lost.";
  return isWonByTimeouts(table, result) ? "Your pawn won without you." : verdict(table, result);
}

/** With two seats, the headline has said it.
 * @param {Table} table */
export function placeNews({ game: { seats, result }, you }) {
  const place = seats[you ?? -1]?.place;
  if (!place || seats.length === 2 || result?.winner === null) return nothing;
  const isShared = seats.some((seat, index) => seat.place === place && index !== you);
  const words = isShared
    ? `You share ${ordinal(place)} place of ${seats.length}.`
    : `You came ${ordinal(place)} of ${seats.length}.`;
  return html`<p class="rated small">${words}</p>`;
}

/** For a game that began as a rated one.
 * @param {Table} table */
export function unratedNews({ game: { rated, ply } }) {
  if (!rated || ply >= 2) return nothing;
  return html`<span class="rated">Not rated: it ended before both had moved.</span>`;
}

/** @param {Table} table @param {Result} result */
export function explain(table, result) {
  const { game, seats, you } = table;
  const { winner, reason } = result;
  if (winner === null) {
    const leaver = game.seats.findLastIndex((seat) => seat.state === "left");
    if (result.cause === "operator") return "The server's operator ended this game.";
    if (result.cause === "organiser") {
      return "The organiser ended this game. The tournament shows how it counts.";
    }
    if (reason === "no_show") return "Nobody made a first move in time.";
    if (result.cause === "host") return "The room’s host ended this game.";
    if (reason === "agreed") return "Both players agreed to it.";
    if (reason === "move_limit") return "The game reached its limit of moves.";
    if (reason !== "left" || leaver < 0) return "The game was abandoned.";
    return html`${who(table, leaver)} left, which ends this game for everyone.`;
  }
  if (reason === "goal") return explainGoal(table, result, winner);

  // Only in a game of two is there one loser.
  const loser = winner === 0 ? 1 : 0;
  const [subject, their] =
    seats.length > 2
      ? ["Everyone else", "their"]
      : [who(table, loser), loser === you ? "your" : "their"];
  /** @type {Partial<Record<Reason, unknown>>} */
  const faults = {
    timeouts: html`${subject} ran out of time twice in a row`,
    bank: html`${subject} used up all ${their} time for the game`,
    left: html`${subject} left the game`,
    resigned: html`${subject} resigned`,
    no_show: html`${subject} made no first move in time`,
  };
  const isNamedAbove = you === null || you === winner;
  return html`${faults[reason]}${isNamedAbove ? "" : html`, so ${nameAt(seats, winner)} wins`}.`;
}

/** @param {Table} table @param {Result} result @param {number} winner */
function explainGoal(table, result, winner) {
  const { seats, you } = table;
  if (hasStandIn(seats[winner])) {
    const owner = winner === you ? "you" : nameAt(seats, winner);
    return html`The computer that took over from ${owner} reached the goal first.`;
  }
  if (isWonByTimeouts(table, result)) return "Each of its moves was played when time ran out.";
  return html`${who(table, winner)} reached the goal first.`;
}

/** Whether the reader's pawn got to the goal with no move of their own.
 * @param {Table} table @param {Result} result */
function isWonByTimeouts({ feed: { log }, seats, you }, { winner, reason }) {
  if (you === null || you !== winner || reason !== "goal" || hasStandIn(seats[you])) return false;
  return movesOf(log, you)[0]?.ply < seats.length && !hasPlayed(log, you);
}

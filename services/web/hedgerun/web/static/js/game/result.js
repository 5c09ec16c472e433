// Who won and why, as the person at this table should read it.

import { rich, t } from "../language/words.js";
import { secondTimeout } from "../lobby/help.js";
import { ordinal } from "../ui/names.js";
import { html, nothing } from "../vendor/lit-html.js";
import { hasPlayed, movesOf } from "./state.js";
import { about, hasStandIn, nameAt, narrate, verdict } from "./words.js";

/** @import { Result } from "../server/types.js" */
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
  return cost && isLatest && !game.result ? ` ${t("timeout-warning", { cost })}` : "";
}

/** @param {Table} table @param {Result} result */
export function headline(table, result) {
  const { you } = table;
  if (you === null || result.winner === null) return verdict(table, result);
  // At a tournament's larger tables, a later place still scores.
  const mayScore = table.game.tournament && table.seats.length > 2;
  if (result.winner !== you) return mayScore ? verdict(table, result) : t("you-lost");
  return isWonByTimeouts(table, result) ? t("your-pawn-won-without-you") : verdict(table, result);
}

/** With two seats, the headline has said it.
 * @param {Table} table */
export function placeNews({ game: { seats, result }, you }) {
  const place = seats[you ?? -1]?.place;
  if (!place || seats.length === 2 || result?.winner === null) return nothing;
  const isShared = seats.some((seat, index) => seat.place === place && index !== you);
  const words = t(isShared ? "place-shared" : "place-own", {
    place: ordinal(place),
    count: seats.length,
  });
  return html`<p class="rated small">${words}</p>`;
}

/** For a game that began as a rated one.
 * @param {Table} table */
export function unratedNews({ game: { rated, ply } }) {
  if (!rated || ply >= 2) return nothing;
  return html`<span class="rated">${t("ended-unrated")}</span>`;
}

/** @param {Table} table @param {Result} result */
export function explain(table, result) {
  const { game, seats, you } = table;
  const { winner, reason } = result;
  if (winner === null) {
    const leaver = game.seats.findLastIndex((seat) => seat.state === "left");
    if (result.cause === "operator") return t("ended-by-operator");
    if (result.cause === "organiser") {
      return t("ended-by-organiser");
    }
    if (reason === "no_show") return t("ended-by-no-show");
    if (result.cause === "host") return t("ended-by-host");
    if (reason === "agreed") return t("ended-by-agreement");
    if (reason === "move_limit") return t("ended-by-move-limit");
    if (reason !== "left" || leaver < 0) return t("ended-abandoned");
    return about(table, leaver, "ended-by-leaving");
  }
  if (reason === "goal") return explainGoal(table, result, winner);

  // The heading has named the winner, unless it says "You lost."
  const [isNamed, name] = [you === null || you === winner, nameAt(seats, winner)];
  if (seats.length > 2) return rich(isNamed ? "others-lost" : "others-lost-to", { reason, name });
  if (!isNamed) return rich("you-lost-to", { reason, name });
  return rich("rival-lost", { reason, name: nameAt(seats, 1 - winner) });
}

/** @param {Table} table @param {Result} result @param {number} winner */
function explainGoal(table, result, winner) {
  if (hasStandIn(table.seats[winner])) return about(table, winner, "stand-in-reached-goal");
  if (isWonByTimeouts(table, result)) return t("won-by-timeouts");
  return about(table, winner, "reached-goal");
}

/** Whether the reader's pawn got to the goal with no move of their own.
 * @param {Table} table @param {Result} result */
function isWonByTimeouts({ feed: { log }, seats, you }, { winner, reason }) {
  if (you === null || you !== winner || reason !== "goal" || hasStandIn(seats[you])) return false;
  return movesOf(log, you)[0]?.ply < seats.length && !hasPlayed(log, you);
}

// Whose turn it is, and how each seat stands.

import { pawnBadge } from "../board/pieces.js";
import { formatTime } from "../browser/time.js";
import { rich, t } from "../language/words.js";
import { seatCard } from "../ui/seat-card.js";
import { html, nothing } from "../vendor/lit-html.js";
import { explain, headline, placeNews, unratedNews } from "./result.js";
import { distinctName, nameAt, ratingNews } from "./words.js";

/** @import { Result, Seat } from "../server/types.js" */
/** @import { Table } from "./screen.js" */

const LETTERS_ACROSS_A_PHONE = 26; // of names, when the seats stand side by side in 360 pixels

/** @param {Table} table */
export function statusView(table) {
  const { game, feed, you, toMove } = table;
  if (game.result) return outcomeView(table, game.result);
  const turn = game.turn ?? 0;
  const { colour } = game.seats[turn];
  if (feed.clock.waitMs !== null && game.seats[turn].bot) {
    const isForYou = game.seats[you ?? -1]?.state === "taken_over";
    return html`
      <div class="status">
        <h1>${isForYou ? t("waiting-for-you") : t("waiting-for-a-player")}</h1>
        <span class="clock" role="timer" aria-label=${t("time-until-computers")}
          >${formatTime(feed.clock.waitMs)}</span>
      </div>`;
  }
  return html`
    <div class="status ${colour} ${toMove ? "lit" : ""}">
      ${pawnBadge(colour)}
      <div class="turn">
        <h1>${toMove && you !== null ? t("your-turn") : rich("to-move", { name: nameAt(game.seats, turn) })}</h1>
        <p class="goal">${goalOf(table)}${stakesOf(table)}</p>
      </div>
      ${game.seats[turn].bot ? nothing : clockView(table)}
    </div>`;
}

/** A player's own edge is at the bottom.
 * @param {Pick<Table, "variant" | "you">} table */
export function goalOf({ variant, you }) {
  if (variant.goal === "centre") return t("goal-is-centre");
  return you === null ? t("goal-is-far-edge") : t("goal-is-top-row");
}

/** Said wherever a player could expect a rating.
 * @param {Table} table */
function stakesOf({ game: { rated, mode, seats } }) {
  if (rated) return ` · ${t("fact-rated")}`;
  return seats.length === 2 && mode !== "computer" && mode !== "device"
    ? ` · ${t("fact-not-rated")}`
    : "";
}

/** @param {Table} table */
function clockView({ game, feed }) {
  const { turnMs, isShort, isRunning } = feed.clock;
  if (turnMs === null || game.turn_seconds === null) return nothing;
  const look = isRunning ? (isShort ? "short" : "") : "still";
  const wholeTurn = Math.min(game.turn_seconds, game.bank_seconds ?? Infinity);
  const share = Math.min(turnMs / 1000 / wholeTurn, 1);
  return html`
    <span class="clock ${look}" role="timer" aria-label=${t("time-for-this-turn")}
      >${formatTime(turnMs)}</span>
    <span class="fuse" .style=${`scale: ${share} 1`}></span>`;
}

/** @param {Table} table @param {Result} result */
function outcomeView(table, result) {
  const colour = table.seats[result.winner ?? -1]?.colour;
  const hasLost = table.you !== null && result.winner !== table.you;
  return html`
    <div class="status outcome ${colour} ${hasLost ? "" : "lit"}">
      ${colour ? pawnBadge(colour) : nothing}
      <div>
        <h1>${headline(table, result)}</h1>
        <p class="hint"><span>${explain(table, result)}</span>${ratingNews(table)}${unratedNews(table)}</p>
        ${placeNews(table)}
      </div>
    </div>`;
}

/** @param {Table} table */
export function seatsView({ game, variant, feed, you, ratingOf }) {
  const banksMs = feed.clock.banksMs(game);
  const cards = game.seats.map((seat, index) => ({
    ...seat,
    name: distinctName(game.seats, index),
    isYou: index === you,
    isAbsent: isAbsent(seat, index === you, game.result !== null),
    profile: index === you || game.mode === "device" ? null : seat.player,
    rating: ratingOf(seat),
    place: game.result?.winner === null ? null : seat.place, // or everyone would be "1st"
    stock: variant.walls,
    isActive: index === game.turn,
    note: noteOn(seat, index === you, game.result !== null),
    figure: banksMs && !seat.bot ? formatTime(banksMs[index]) : "",
  }));
  return seatList(cards);
}

/** @param {Parameters<typeof seatCard>[0][]} seats */
export function seatList(seats) {
  const longest = Math.max(...seats.map(({ name }) => name.length));
  const look = longest * seats.length > LETTERS_ACROSS_A_PHONE ? "long-names" : "";
  return html`<ul class="seats ${look}" aria-label=${t("players")}>${seats.map(seatCard)}</ul>`;
}

/** @param {Seat} seat @param {boolean} isYou @param {boolean} isOver */
const isAbsent = ({ state, bot, connected }, isYou, isOver) =>
  state === "out" || state === "left" || !(connected || bot || isYou || isOver);

/** @param {Seat} seat @param {boolean} isYou @param {boolean} isOver */
function noteOn({ state, bot, program, connected }, isYou, isOver) {
  if (state === "out") return t("seat-out");
  if (state === "left") return t("seat-left");
  if (state === "taken_over") return t("stand-in");
  if (bot) return t(`computer-${bot}`);
  if (isYou) return t("you");
  return [program && t("program"), !connected && !isOver && t("away")].filter(Boolean).join(" · ");
}

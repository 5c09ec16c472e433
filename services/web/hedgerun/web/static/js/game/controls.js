// What a player can do next: aim and confirm, take back a seat, or play again.

import { confirmingWords, wallButtons } from "../board/buttons.js";
import { address } from "../browser/address.js";
import { afterTheEndView, betweenTurnsView } from "../daily/table.js";
import { hasOfferedRematch } from "../meeting/rematch.js";
import { recordAddress } from "../server/api.js";
import { submitted, typedText } from "../ui/element.js";
import { icon } from "../ui/icons.js";
import { announce } from "../ui/notices.js";
import { html, nothing } from "../vendor/lit-html.js";
import { drawButtons, offerWords } from "./draws.js";
import { maySpeak, phrasesView, sayButton } from "./phrases.js";
import { tell } from "./result.js";
import { allowsTakebacks, hasOwnMove } from "./state.js";
import { isNews, isWorthTelling } from "./words.js";

/** @import { IconName } from "../ui/icons.js" */
/** @import { Table } from "./screen.js" */

/** @param {Table} table */
export function controlsView(table) {
  const { game, you, seated, actions } = table;
  if (game.result) return resultView(table);
  const state = game.seats[you ?? -1]?.state;
  const [words, tone] = hintFor(table);
  const reclaim = html`<button class="primary" @click=${actions.reclaim}>Take my seat back</button>`;
  return html`
    <div class="hint-row">
      <button class="plain tool" @click=${table.showRules}>${icon("help")}Rules</button>
      <p class="hint ${tone}"><span>${words}</span></p>
      ${waysOut(table, "plain tool")[0]}
    </div>
    ${state === "taken_over" ? reclaim : nothing}
    ${seated && (state ?? "playing") === "playing" ? (betweenTurnsView(table) ?? wallButtons(table.aim)) : nothing}
    ${talkView(table)} ${learningButtons(table)}`;
}

/** @param {Table} table */
function talkView(table) {
  if (!maySpeak(table)) return nothing;
  return html`<div class="row talk">${drawButtons(table)}${sayButton(table)}</div>${phrasesView(table)}`;
}

/** The first stands under the board, and the others in the card beside it.
 * @param {Table} table @param {string} look */
export function waysOut(table, look) {
  const { game, seated, hosts, untilOver, actions } = table;
  /** @param {IconName} picture @param {string} label @param {() => void} act */
  const button = (picture, label, act) =>
    html`<button class=${look} @click=${act}>${icon(picture)}${label}</button>`;
  return [
    seated && game.mode !== "device" && button("flag", "Resign", () => actions.resign(table)),
    seated && button("leave", "Leave", () => actions.leave(table)),
    hosts && button("cross", "End game", () => actions.end(untilOver)),
  ].filter(Boolean);
}

/** @param {Table} table */
function learningButtons({ game, feed, aim, player, coach, actions }) {
  const asksTheEngine = game.mode === "computer" && game.start_ply > 0;
  const mayTakeBack = allowsTakebacks(game, player) && !(asksTheEngine && coach.isEngineOff);
  const mayAsk = coach.isAllowed && !coach.isEngineOff && !game.result;
  if (!mayTakeBack && !mayAsk) return nothing;
  const hasMoved = hasOwnMove(game, feed.log);
  const takeBack = html`
    <button aria-disabled=${!hasMoved} @click=${() => hasMoved && actions.takeBack(feed)}>
      ${icon("undo")}Take back
    </button>`;
  const hint = html`
    <button aria-disabled=${!aim} @click=${() => aim && coach.askForHint()}>${icon("bulb")}Hint</button>`;
  return html`<div class="row learning">${mayTakeBack ? takeBack : nothing}${mayAsk ? hint : nothing}</div>`;
}

/** The one line under the board, which says the most pressing thing.
 * @param {Table} table @returns {[words: unknown, tone?: string]} */
function hintFor(table) {
  const { game, feed, aim, seats, you, seated } = table;
  const state = game.seats[you ?? -1]?.state;
  const lastRound = feed.log.slice(-seats.length - 1);
  const news = lastRound.findLast((event) => isNews(event) && isWorthTelling(table, event));
  const fault = aim?.fault ?? (aim?.move ? null : table.refusal);

  if (state === "taken_over") return ["You timed out twice, so a computer has your seat.", "news"];
  if (fault) return [fault, "fault"];
  if (feed.pending) return ["Sending your move…"];
  if (aim?.awaitsConfirming) return [confirmingWords(aim)];
  if (feed.isCutOff && feed.clock.turnMs !== null) {
    return ["Reconnecting. If the server is down, you lose no time."];
  }
  if (feed.clock.waitMs !== null) return ["The clocks wait for a player to come back."];
  if (state === "out") return ["Your time is used up. The others play on.", "news"];
  const remark = table.talk.lines(table).at(-1) ?? offerWords(table);
  if (remark) return [remark, "news"];
  if (table.coach.words) return [table.coach.words, "news"];
  if (news) return [tell(table, news), "news"];
  if (aim && game.tournament && game.ply < seats.length) {
    const isAlone = seats.length === 2 && game.seats.some((seat) => seat.state === "left");
    if (isAlone) return ["Your opponent did not show. Make a move to win.", "news"];
    return ["Make your first move in time, or you forfeit this game.", "news"];
  }
  if (aim?.hasWalls) return ["Step to a marked square, or pick a gap for a wall."];
  if (aim) return ["No walls left. Step to a marked square."];
  if (seated) return ["Wait for your turn."];
  if (state === "left") return ["You have given up your seat, and are watching."];
  return [table.hosts ? "You are the host, and are watching." : "You are watching."];
}

/** @param {Table} table */
export function typingView({ aim, play }) {
  const send = submitted((field, form) => {
    const move = field("move").trim();
    if (!move) return;
    if (!aim) return announce("It is not your turn.");
    aim.set(null);
    play(move);
    form.reset();
  });
  return html`
    <form class="joined" @submit=${send}>
      <input name="move" aria-label="Type a move" placeholder="Type a move: e2, e3h" maxlength="12"
        autocomplete="off" autocapitalize="none" spellcheck="false" enterkeyhint="send"
        @input=${(/** @type {Event} */ event) => aim?.setTyped(typedText(event))}>
      <button>Send</button>
    </form>`;
}

/** @param {Table} table */
function resultView(table) {
  const { game, player, hosts, actions } = table;
  const played = hosts || (player !== null && game.seats.some((seat) => seat.player === player));
  const hasOffered = hasOfferedRematch(game);
  const next = played
    ? html`<button class="primary" aria-disabled=${hasOffered} @click=${() => hasOffered || actions.playAgain()}
        >${hasOffered ? "Offered" : "Play again"}</button>`
    : html`<a class="button primary" href=${address("/")}>Play a game</a>`;
  return html`
    <div class="row next-steps">
      ${table.wayBack?.() ?? next}<a class="button" href=${address(`/review/${game.id}`)}>Review</a>
      ${played && !game.tournament ? html`<a class="button" href=${address("/")}>New game</a>` : nothing}
    </div>
    ${afterTheEndView(table)}
    ${talkView(table)} ${table.talk.lines(table).map((line) => html`<p class="hint news said"><span>${line}</span></p>`)}
    ${learningButtons(table)}`;
}

/** @param {string} id */
export function downloadLink(id) {
  return html`
    <a class="button square" href=${recordAddress(id)} download="hedgerun-${id}.txt"
      aria-label="Download the record" title="Download the record">${icon("download")}</a>`;
}

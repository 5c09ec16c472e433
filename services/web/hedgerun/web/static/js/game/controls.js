// What a player can do next: aim and confirm, take back a seat, or play again.

import { confirmingWords, wallButtons } from "../board/buttons.js";
import { address } from "../browser/address.js";
import { afterTheEndView, betweenTurnsView } from "../daily/table.js";
import { t } from "../language/words.js";
import { hasOfferedRematch } from "../meeting/rematch.js";
import { recordAddress } from "../server/api.js";
import { icon } from "../ui/icons.js";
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
  const reclaim = html`<button class="primary" @click=${actions.reclaim}>${t("take-my-seat-back")}</button>`;
  return html`
    <div class="hint-row">
      <button class="plain tool" @click=${table.showRules}>${icon("help")}${t("rules")}</button>
      <p class="hint ${tone}"><span>${words}</span></p>
      ${waysOut(table, "plain tool")[0]}
    </div>
    ${state === "taken_over" ? reclaim : nothing} ${table.goOn}
    ${seated && !table.goOn && (state ?? "playing") === "playing" ? (betweenTurnsView(table) ?? wallButtons(table.aim)) : nothing}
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
    seated && game.mode !== "device" && button("flag", t("resign"), () => actions.resign(table)),
    seated && button("leave", t("leave"), () => actions.leave(table)),
    hosts && button("cross", t("end-game"), () => actions.end(untilOver)),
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
      ${icon("undo")}${t("take-back")}
    </button>`;
  const hint = html`
    <button aria-disabled=${!aim} @click=${() => aim && coach.askForHint()}>${icon("bulb")}${t("hint")}</button>`;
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

  if (state === "taken_over") return [t("hint-taken-over"), "news"];
  if (fault) return [fault, "fault"];
  if (table.goOn) return [t("go-on-offline-hint"), "news"];
  if (feed.pending) return [t("sending-your-move")];
  if (aim?.awaitsConfirming) return [confirmingWords(aim)];
  if (feed.isCutOff && feed.clock.turnMs !== null) {
    return [t("hint-reconnecting")];
  }
  if (feed.clock.waitMs !== null) return [t("hint-clocks-wait")];
  if (state === "out") return [t("hint-out"), "news"];
  const [offer, remark] = [offerWords(table), table.talk.lines(table).at(-1)];
  if (offer && remark) return [html`${remark}<br>${offerWords(table, { isBrief: true })}`, "news"];
  if (offer ?? remark) return [offer ?? remark, "news"];
  if (table.coach.words) return [table.coach.words, "news"];
  if (news) return [tell(table, news), "news"];
  if (aim && game.tournament && game.ply < seats.length) {
    const isAlone = seats.length === 2 && game.seats.some((seat) => seat.state === "left");
    if (isAlone) return [t("hint-no-show"), "news"];
    return [t("hint-first-move"), "news"];
  }
  if (aim?.hasWalls) return [t("hint-step-or-wall")];
  if (aim) return [t("hint-step")];
  if (seated) return [t("wait-for-your-turn")];
  if (state === "left") return [t("hint-given-up")];
  return [table.hosts ? t("hint-host") : t("you-are-watching")];
}

/** @param {Table} table */
function resultView(table) {
  const { game, player, hosts, actions } = table;
  const played = hosts || (player !== null && game.seats.some((seat) => seat.player === player));
  const hasOffered = hasOfferedRematch(game);
  const next = played
    ? html`<button class="primary" aria-disabled=${hasOffered} @click=${() => hasOffered || actions.playAgain()}
        >${hasOffered ? t("offered") : t("play-again")}</button>`
    : html`<a class="button primary" href=${address("/")}>${t("play-a-game")}</a>`;
  return html`
    <div class="row next-steps">
      ${table.wayBack?.() ?? next}<a class="button" href=${address(`/review/${game.id}`)}>${t("review")}</a>
      ${played && !game.tournament ? html`<a class="button" href=${address("/")}>${t("new-game")}</a>` : nothing}
    </div>
    ${afterTheEndView(table)}
    ${talkView(table)} ${table.talk.lines(table).map((line) => html`<p class="hint news said"><span>${line}</span></p>`)}
    ${learningButtons(table)}`;
}

/** @param {string} id */
export function downloadLink(id) {
  return html`
    <a class="button square" href=${recordAddress(id)} download="hedgerun-${id}.txt"
      aria-label=${t("download-the-record")} title=${t("download-the-record")}>${icon("download")}</a>`;
}

// What a player can do next: aim and confirm, take back a seat, or play again.

import { focusBoard } from "../board/keys.js";
import { address } from "../browser/address.js";
import { recordAddress } from "../server/api.js";
import { submitted, typedText } from "../ui/element.js";
import { icon } from "../ui/icons.js";
import { announce } from "../ui/notices.js";
import { html, nothing } from "../vendor/lit-html.js";
import { explain, isNews, isWorthTelling, narrate, ratingNews } from "./words.js";

/** @import { Aim } from "../board/aim.js" */
/** @import { Result } from "../server/types.js" */
/** @import { Table } from "./screen.js" */

/** @param {Table} table */
export function controlsView(table) {
  const { game, you, seated, actions } = table;
  if (game.result) return resultView(table, game.result);
  const state = game.seats[you ?? -1]?.state;
  if (state === "taken_over") {
    return html`
      <p class="hint news">You ran out of time, so a computer is playing for you.</p>
      <button class="primary" @click=${actions.reclaim}>Take my seat back</button>`;
  }
  const canMove = seated && state !== "out";
  return html`${hintView(table, canMove)} ${canMove ? wallButtons(table.aim) : nothing}`;
}

/** The one line under the board, which says the most pressing thing.
 * @param {Table} table @param {boolean} canMove */
function hintView(table, canMove) {
  const { feed, aim, seats } = table;
  /** @type {(words: unknown, tone?: string) => unknown} */
  const hint = (words, tone = "") => html`<p class="hint ${tone}"><span>${words}</span></p>`;
  const lastRound = feed.log.slice(-seats.length - 1);
  const news = lastRound.findLast((event) => isNews(event) && isWorthTelling(table, event));
  const fault = aim?.fault ?? (aim?.move ? null : feed.refusal);

  if (fault) return hint(fault, "fault");
  if (feed.pending) return hint("Sending your move…");
  if (aim?.wall && !aim.hovering)
    return hint(html`Wall <b>${aim.move}</b>. Adjust it, then confirm.`);
  if (news) return hint(narrate(table, news), "news");
  if (aim?.hasWalls) return hint("Step to a marked square, or pick a gap for a wall.");
  if (aim) return hint("No walls left. Step to a marked square.");
  return hint(canMove ? "Wait for your turn." : "You are watching.");
}

/** The three keep their places, so that a second tap never lands on a different button.
 * @param {Aim | null} aim */
function wallButtons(aim) {
  const inHand = Boolean(aim?.wall && !aim.hovering);
  const canConfirm = Boolean(aim?.move && !aim.hovering && !aim.fault);
  const confirm = () => canConfirm && aim?.confirm();
  function toggleWall() {
    if (aim?.hasWalls) aim.toggleWall();
    focusBoard(); // where the arrow keys adjust it
  }
  // A long press makes no click, and a click lands on whatever is under the finger when it
  // lifts. A touch's `pointerup` always comes to the button on which it began.
  /** @param {PointerEvent} event */
  const onLift = (event) => event.pointerType === "touch" && confirm();
  /** @param {TouchEvent} event */
  const preventClick = (event) => event.cancelable && event.preventDefault();
  return html`
    <div class="row wall-buttons">
      <button aria-disabled=${!aim?.hasWalls} @click=${toggleWall}>
        ${icon(inHand ? "cross" : "wall")}${inHand ? "Cancel" : "Wall"}
      </button>
      <button aria-disabled=${!inHand} @click=${() => aim?.rotate()}>${icon("rotate")}Rotate</button>
      <button class="primary" aria-disabled=${!canConfirm}
        @click=${confirm} @pointerup=${onLift} @touchend=${preventClick}>
        ${icon("tick")}Confirm
      </button>
    </div>`;
}

/** @param {Table} table */
export function typingView({ feed, aim }) {
  const play = submitted((field, form) => {
    const move = field("move").trim();
    if (!move) return;
    if (!aim) return announce("It is not your turn.");
    aim.set(null);
    feed.play(move);
    form.reset();
  });
  return html`
    <form class="joined" @submit=${play}>
      <input name="move" aria-label="Type a move" placeholder="Type a move: e2, e3h" maxlength="12"
        autocomplete="off" autocapitalize="none" spellcheck="false" enterkeyhint="send"
        @input=${(/** @type {Event} */ event) => aim?.setTyped(typedText(event))}>
      <button>Send</button>
    </form>`;
}

/** @param {Table} table @param {Result} result */
function resultView(table, result) {
  const { game, seated, actions } = table;
  const next = seated
    ? html`<button class="primary" @click=${actions.playAgain}>Play again</button>`
    : html`<a class="button primary" href=${address("/")}>Play a game</a>`;
  return html`
    <p class="hint"><span>${explain(table, result)}</span>${ratingNews(table)}</p>
    <div class="row">
      ${next}<a class="button" href=${address(`/review/${game.id}`)}>Review</a>${downloadLink(game.id)}
    </div>`;
}

/** @param {string} id */
export function downloadLink(id) {
  return html`
    <a class="button square" href=${recordAddress(id)} download="hedgerun-${id}.txt"
      aria-label="Download the record" title="Download the record">${icon("download")}</a>`;
}

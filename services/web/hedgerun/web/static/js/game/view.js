// The game screen's layout: the turn, the seats, the board, and the story so far.

import { aimByKey, KEYS_HELP } from "../board/keys.js";
import { pawnBadge } from "../board/pieces.js";
import { boardView } from "../board/view.js";
import { publicAddress } from "../browser/address.js";
import { confirmSteps, vibration } from "../browser/switches.js";
import { icon } from "../ui/icons.js";
import { describeVariant } from "../ui/names.js";
import { copyLink } from "../ui/share.js";
import { html, nothing } from "../vendor/lit-html.js";
import { controlsView, downloadLink, typingView } from "./controls.js";
import { tell } from "./result.js";
import { lastMoves } from "./state.js";
import { seatsView, statusView } from "./status.js";
import { isWorthTelling } from "./words.js";

/** @import { Table } from "./screen.js" */

/** @param {Table} table */
export function gameView(table) {
  const { game, variant, seated } = table;
  const isPlaying = seated && !game.result;
  return html`
    <div class="table" data-ply=${game.ply}>
      ${statusView(table)} ${seatsView(table)} ${playAreaView(table)}
      <div class="controls">${controlsView(table)}</div>
      <section class="side card" aria-labelledby="about-game">
        <h2 id="about-game">${describeVariant(variant)}${game.rated ? " · rated" : ""}</h2>
        ${logView(table)} ${isPlaying ? [typingView(table), switchesView()] : nothing}
        <div class="row">
          <button @click=${() => copyLink(publicAddress(`/g/${game.id}`))}>${icon("link")}Link to watch</button>
          ${game.result ? downloadLink(game.id) : nothing}
        </div>
      </section>
    </div>`;
}

function switchesView() {
  /** @param {string} label @param {typeof vibration} setting */
  const switchView = (label, { isOn, toggle }) => html`
    <label><input type="checkbox" .checked=${isOn()} @change=${toggle}>${label}</label>`;
  return html`
    <div class="switches">
      ${switchView("Confirm steps", confirmSteps)}
      ${"vibrate" in navigator ? switchView("Vibrate", vibration) : nothing}
    </div>`;
}

/** @param {Table} table */
function playAreaView({ game, variant, layout, feed, aim, pointer, you }) {
  /** @param {PointerEvent} event */
  const onPointer = (event) => aim && pointer.follow(aim, event);
  const played = lastMoves(feed.log, variant.seats);
  const previewed = aim?.move ?? (aim ? null : feed.pending?.move);
  const board = boardView({
    variant,
    layout,
    pawns: game.seats.map((seat) => seat.pawn),
    walls: game.walls,
    turn: game.turn,
    winner: game.result?.winner,
    last: played.at(-1),
    earlier: played.slice(0, -1).filter(({ seat }) => seat !== you),
    steps: aim?.wall && !aim.hovering ? [] : aim?.steps,
    preview: previewed ? { move: previewed, refused: Boolean(aim?.fault) } : null,
  });
  return html`
    <div id="play-area" class="play-area ${aim ? "live" : ""} ${aim?.move && !aim.fault ? "ready" : ""}"
      tabindex="0" role="application" aria-label="Board" aria-describedby="keys-help"
      @keydown=${(/** @type {KeyboardEvent} */ event) => aimByKey(aim, event)}
      @pointerdown=${onPointer} @pointermove=${onPointer}
      @pointerup=${onPointer} @pointercancel=${onPointer} @pointerleave=${onPointer}>
      ${board}
      <p id="keys-help" hidden>${KEYS_HELP}</p>
    </div>`;
}

/** @param {Table} table */
function logView(table) {
  const told = table.feed.log.filter((event) => isWorthTelling(table, event));
  const lines = told.map(
    (event) => html`
      <li>
        ${"seat" in event ? pawnBadge(table.seats[event.seat].colour) : icon("trophy")}
        <span>${tell(table, event)}</span>
      </li>`,
  );
  return html`
    <div class="log" tabindex="0" role="group" aria-label="Moves so far">
      ${told.length ? html`<ol>${lines}</ol>` : html`<p class="quiet">No moves yet.</p>`}
    </div>`;
}

// The game screen's layout: the turn, the seats, the board, and the story so far.

import { pawnBadge } from "../board/pieces.js";
import { playAreaView } from "../board/play-area.js";
import { typingView } from "../board/typing.js";
import { publicAddress } from "../browser/address.js";
import { confirmSteps, showRoutes, vibration } from "../browser/switches.js";
import { t } from "../language/words.js";
import { withAids } from "../learning/aids.js";
import { switchField } from "../ui/fields.js";
import { icon } from "../ui/icons.js";
import { describeVariant } from "../ui/names.js";
import { copyLink } from "../ui/share.js";
import { html, nothing } from "../vendor/lit-html.js";
import { controlsView, downloadLink, waysOut } from "./controls.js";
import { muteSwitch } from "./phrases.js";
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
      ${statusView(table)} ${seatsView(table)} ${boardOf(table)}
      <div class="controls">${controlsView(table)}</div>
      <section class="side card" aria-labelledby="about-game">
        <h2 id="about-game">${describeVariant(variant)}${game.rated ? ` · ${t("fact-rated")}` : ""}</h2>
        ${logView(linesOf(table))} ${isPlaying ? [typingView(table), switchesView(table)] : nothing}
        ${seated ? nothing : muteSwitch(table)}
        <div class="row">
          <button @click=${() => copyLink(publicAddress(`/g/${game.id}`))}>${icon("link")}${t("link-to-watch")}</button>
          ${game.result ? downloadLink(game.id) : [waysOut(table, "").slice(1), table.wayBack?.()]}
        </div>
      </section>
    </div>`;
}

/** @param {Table} table */
function switchesView({ coach, redraw }) {
  return html`
    <div class="switches">
      ${switchField(t("confirm-steps"), confirmSteps)}
      ${"vibrate" in navigator ? switchField(t("vibrate"), vibration) : nothing}
      ${coach.isAllowed ? switchField(t("show-routes"), showRoutes, redraw) : nothing}
    </div>`;
}

/** @param {Table} table */
function boardOf({ game, variant, layout, feed, aim, you, coach }) {
  const played = lastMoves(feed.log, variant.seats);
  const scene = {
    variant,
    layout,
    pawns: game.seats.map((seat) => seat.pawn),
    walls: game.walls,
    turn: game.turn,
    winner: game.result?.winner,
    last: played.at(-1),
    earlier: played.slice(0, -1).filter(({ seat }) => seat !== you),
  };
  return playAreaView(withAids(scene, coach.aids), aim, feed.pending?.move);
}

/** @param {Table} table */
function linesOf(table) {
  return table.feed.log
    .filter((event) => isWorthTelling(table, event))
    .map((event) => ({
      badge: "seat" in event ? pawnBadge(table.seats[event.seat].colour) : icon("trophy"),
      words: tell(table, event),
    }));
}

/** @param {{badge: unknown, words: unknown}[]} told */
export function logView(told) {
  const lines = told.map(({ badge, words }) => html`<li>${badge} <span>${words}</span></li>`);
  return html`
    <div class="log" tabindex="0" role="group" aria-label=${t("moves-so-far")}>
      ${told.length ? html`<ol>${lines}</ol>` : html`<p class="quiet">${t("no-moves-yet")}</p>`}
    </div>`;
}

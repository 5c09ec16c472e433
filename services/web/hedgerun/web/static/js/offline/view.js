// The screen of a game that no server holds.

import { confirmingWords, wallButtons } from "../board/buttons.js";
import { pawnBadge } from "../board/pieces.js";
import { playAreaView } from "../board/play-area.js";
import { typingView } from "../board/typing.js";
import { address } from "../browser/address.js";
import { confirmSteps, showRoutes } from "../browser/switches.js";
import { goalOf, seatList } from "../game/status.js";
import { logView } from "../game/view.js";
import { distinctName, nameAt, narrateMove, verdict } from "../game/words.js";
import { rich, t } from "../language/words.js";
import { withAids } from "../learning/aids.js";
import { routesOnShow } from "../learning/routes.js";
import { resultOf } from "../rules/record.js";
import { switchField } from "../ui/fields.js";
import { icon } from "../ui/icons.js";
import { describeVariant } from "../ui/names.js";
import { html, nothing } from "../vendor/lit-html.js";

/** @import { Aim } from "../board/aim.js" */
/** @import { Layout } from "../board/layout.js" */
/** @import { Company } from "../game/words.js" */
/** @import { Position, Variant } from "../server/types.js" */

/**
 * @typedef {Company & {
 *   id: string, variant: Variant, layout: Layout, positions: Position[], aim: Aim | null,
 *   refusal: string, redraw: () => void,
 *   actions: {play(move: string): void, takeBack(): void, playAgain(): void, download(): void,
 *     remove(): void},
 * }} LocalTable
 */

/** @param {LocalTable} table */
export function localGameView(table) {
  const { variant, layout, positions, seats, aim, actions, redraw } = table;
  const now = positions[positions.length - 1];
  const played = positions.slice(1).map(({ move }, ply) => {
    const seat = positions[ply].turn ?? 0;
    return { move: move ?? "", seat, from: positions[ply].pawns[seat] };
  });
  const earlier = played.slice(1 - seats.length, -1);
  const scene = { ...now, variant, layout, last: played.at(-1), earlier };
  const lines = played.map((one) => ({
    badge: pawnBadge(seats[one.seat].colour),
    words: narrateMove(table, { ...one, by: "player" }),
  }));
  const cards = seats.map((seat, index) => ({
    ...seat,
    name: distinctName(seats, index),
    walls_left: now.walls_left[index],
    stock: variant.walls,
    isActive: index === now.turn,
    note: now.pawns[index] ? "" : t("seat-out"),
    figure: "",
  }));
  return html`
    <div class="table" data-ply=${now.ply}>
      ${statusView(table, now)} ${seatList(cards)}
      ${playAreaView(withAids(scene, { routes: aim && routesOnShow(variant, now) }), aim)}
      <div class="controls">
        ${aim ? turnView(table, aim) : nextSteps(table)}
        <div class="row learning">
          <button aria-disabled=${!now.ply} @click=${actions.takeBack}>${icon("undo")}${t("take-back")}</button>
        </div>
      </div>
      <section class="side card" aria-labelledby="about-game">
        <h2 id="about-game">${describeVariant(variant)}</h2>
        <p class="quiet small">${t("local-about")}</p>
        ${logView(lines)} ${aim ? typingView({ aim, play: actions.play }) : nothing}
        <div class="switches">
          ${switchField(t("confirm-steps"), confirmSteps)} ${switchField(t("show-routes"), showRoutes, redraw)}
        </div>
        <div class="row">
          <button @click=${actions.download}>${icon("download")}${t("download-the-record")}</button>
          <button @click=${actions.remove}>${t("local-delete")}</button>
        </div>
      </section>
    </div>`;
}

/** @param {LocalTable} table @param {Position} now */
function statusView(table, now) {
  const result = resultOf(now);
  const colour = table.seats[now.turn ?? now.winner ?? -1]?.colour;
  const turn = html`
    <div class="turn">
      <h1>${rich("to-move", { name: nameAt(table.seats, now.turn ?? 0) })}</h1>
      <p class="goal">${goalOf(table)}</p>
    </div>`;
  return html`
    <div class="status lit ${colour} ${result ? "outcome" : ""}">
      ${colour ? pawnBadge(colour) : nothing} ${result ? html`<h1>${verdict(table, result)}</h1>` : turn}
    </div>`;
}

/** @param {LocalTable} table @param {Aim} aim */
function turnView({ refusal }, aim) {
  const fault = aim.fault ?? (aim.move ? "" : refusal);
  const advice = t(aim.hasWalls ? "hint-step-or-wall" : "hint-step");
  const words = fault || (aim.awaitsConfirming ? confirmingWords(aim) : advice);
  return html`<p class="hint ${fault ? "fault" : ""}"><span>${words}</span></p>${wallButtons(aim)}`;
}

/** @param {LocalTable} table */
const nextSteps = ({ id, actions }) => html`
  <div class="row next-steps">
    <button class="primary" @click=${actions.playAgain}>${t("play-again")}</button>
    <a class="button" href=${address(`/review?local=${id}`)}>${t("review")}</a>
    <a class="button" href=${address("/")}>${t("new-game")}</a>
  </div>`;

// A puzzle's board, and the buttons for each stage of an attempt.

import { wallButtons } from "../board/buttons.js";
import { pawnBadge } from "../board/pieces.js";
import { locale, t } from "../language/words.js";
import { icon } from "../ui/icons.js";
import { seatCard } from "../ui/seat-card.js";
import { html, nothing } from "../vendor/lit-html.js";
import { headingOf, wordsAbout } from "./words.js";

/** @import { Attempt } from "./attempt.js" */

/**
 * @typedef {object} Actions
 * @property {() => void} tryAgain
 * @property {() => void} showSolution
 * @property {(count: number) => void} stepTo
 * @property {() => void} playFromHere
 * @property {() => void} next
 * @property {() => void} share
 */

const SIGNED = new Intl.NumberFormat(locale, {
  signDisplay: "always",
  maximumFractionDigits: 0,
});
const TONES = { trying: "", wrong: "fault", solved: "news", solution: "news" };

/** @param {Attempt} attempt @param {Actions} actions @param {boolean} isDaily @param {unknown} side */
export function puzzleView(attempt, actions, isDaily, side) {
  const { practice, stage, ratingChange } = attempt;
  const { position } = practice.now;
  const { colour } = practice.variant.seats[practice.seat];
  const [words, tone] = practice.aiming ?? [wordsAbout(attempt), TONES[stage]];
  const mark = { solved: icon("tick"), wrong: icon("cross"), trying: null, solution: null }[stage];
  const change = html`
    <b class="change ${(ratingChange ?? 0) < 0 ? "down" : "up"}">
      <span class="unseen">${t("your-rating-change")} </span>${SIGNED.format(ratingChange ?? 0)}
    </b>`;
  return html`
    <div class="table puzzle" data-ply=${position.ply} data-stage=${stage}>
      <div class="status lit ${mark ? "" : colour}">
        ${mark ?? pawnBadge(colour)}<h1>${headingOf(attempt, isDaily)}</h1>
        ${ratingChange === null ? nothing : change}
      </div>
      ${seatsView(attempt)}
      ${practice.view({ routes: stage === "trying" ? null : position.routes })}
      <div class="controls">
        <p class="hint ${tone}"><span>${words}</span></p>
        ${CONTROLS[stage](attempt, actions)}
      </div>
      ${side}
    </div>`;
}

/** @param {Attempt} attempt */
function seatsView({ practice: { variant, seat: you, now } }) {
  const cards = [you, 1 - you].map((seat) =>
    seatCard({
      colour: variant.seats[seat].colour,
      name: seat === you ? t("you") : t("rival"),
      bot: null,
      walls_left: now.position.walls_left[seat],
      stock: variant.walls,
      isActive: seat === now.position.turn,
      note: "",
      figure: t("to-go", { count: now.position.distances[seat] ?? 0 }),
    }),
  );
  return html`<ul class="seats" aria-label=${t("players")}>${cards}</ul>`;
}

/** Two rows at every stage, so that the board keeps its place.
 * @type {Record<Attempt["stage"], (attempt: Attempt, actions: Actions) => unknown>} */
const CONTROLS = {
  trying: ({ practice }, { showSolution, next }) => html`
    ${wallButtons(practice.aim)}
    <div class="row learning">
      <button aria-disabled=${!practice.aim} @click=${() => practice.aim && showSolution()}>
        ${t("give-up")}
      </button>
      <button @click=${next}>${t("skip")}</button>
    </div>`,
  wrong: (_, { tryAgain, showSolution, playFromHere, next }) => html`
    <div class="row between-turns">
      <button id="onward" class="primary" @click=${tryAgain}>${icon("undo")}${t("try-again")}</button>
      <button @click=${showSolution}>${icon("bulb")}${t("solution")}</button>
    </div>
    <div class="row learning">
      <button @click=${playFromHere}>${t("play-from-here")}</button>
      <button @click=${next}>${t("next-puzzle")}</button>
    </div>`,
  solved: ({ puzzle }, { playFromHere, next, share }) => html`
    <div class="row between-turns">
      <button id="onward" class="primary" @click=${next}>${t("next-puzzle")}${icon("next")}</button>
    </div>
    <div class="row learning">
      <button @click=${playFromHere}>${t("play-from-here")}</button>
      ${puzzle.game ? nothing : html`<button @click=${share}>${icon("share")}${t("share")}</button>`}
    </div>`,
  solution: ({ moves: { length }, solution }, { stepTo, tryAgain, playFromHere, next }) => html`
    <div class="row between-turns" dir="ltr">
      <button data-repeats aria-label=${t("previous-move")} aria-disabled=${!length}
        @click=${() => stepTo(length - 1)}>${icon("previous")}</button>
      <button id="onward" data-repeats aria-label=${t("next-move")}
        aria-disabled=${length === solution.length - 1}
        @click=${() => stepTo(length + 1)}>${icon("next")}</button>
      <button @click=${tryAgain}>${t("try-again")}</button>
    </div>
    <div class="row learning">
      <button @click=${playFromHere}>${t("play-from-here")}</button>
      <button class="primary" @click=${next}>${t("next-puzzle")}</button>
    </div>`,
};

// One position of a game under review, and the ways to another.

import { pawnBadge } from "../board/pieces.js";
import { boardView } from "../board/view.js";
import { address } from "../browser/address.js";
import { showRoutes } from "../browser/switches.js";
import { downloadLink } from "../game/controls.js";
import { verdict } from "../game/words.js";
import { rich, t } from "../language/words.js";
import { withAids } from "../learning/aids.js";
import { moveWords } from "../learning/words.js";
import { isWall } from "../sdk/state.js";
import { switchField } from "../ui/fields.js";
import { icon } from "../ui/icons.js";
import { describeVariant, kindOf, nameOf } from "../ui/names.js";
import { seatCard } from "../ui/seat-card.js";
import { html, nothing } from "../vendor/lit-html.js";
import { analysisView, opinionWords } from "./opinion.js";

/** @import { Layout } from "../board/layout.js" */
/** @import { Company } from "../game/words.js" */
/** @import { AnalysedPly, Game, Position, Replay, Result, Variant } from "../server/types.js" */
/** @import { Aids } from "../learning/aids.js" */
/** @import { Trial } from "../learning/trial.js" */
/** @import { Analyser } from "./analysis.js" */
/** @import { IconName } from "../ui/icons.js" */

/**
 * @typedef {Company & {
 *   variant: Variant, layout: Layout, game?: Game, positions: Position[], ply: number,
 *   goTo: (ply: number, withBetter?: boolean) => void, ending: NonNullable<Replay["record"]>["result"], chooser: unknown,
 *   analyser: Analyser, showsBetter: boolean, showBetter: (ply: number) => void,
 *   routes: Aids["routes"], trial: Trial | null, tryMoves: () => void,
 *   playFromHere: () => void, redraw: () => void, whyNoHelp: string | null,
 *   missedWins: unknown,
 * }} Review
 */

const MARKS = { inaccuracy: "?!", mistake: "?", blunder: "??" };

/** Endings that the last position does not show. */
const OFF_THE_BOARD = {
  goal: null,
  timeouts: t("ending-timeouts"),
  bank: t("ending-bank"),
  left: t("ending-left"),
  resigned: t("ending-resigned"),
  agreed: t("ending-agreed"),
  no_show: t("ending-no-show"),
  abandoned: t("ended-abandoned"),
  move_limit: t("ended-by-move-limit"),
};

/** @param {Review} review */
export function reviewView(review) {
  const { variant, game, positions, ply, trial, redraw } = review;
  const onward = game
    ? html`<a class="button" href=${address(`/g/${game.id}`)}>${t("back-to-the-game")}</a>${downloadLink(game.id)}`
    : html`<a class="button" href=${address("/review")}>${t("open-another-record")}</a>`;
  const position = trial?.practice.now.position ?? positions[ply];
  return html`
    <div class="table review" data-ply=${position.ply}>
      ${trial ? trialHeading(trial) : headingView(review)}
      ${seatsView(review, position)} ${boardOf(review)}
      <div class="controls">${controlsView(review)}</div>
      <section class="side card" aria-labelledby="about-game">
        <h2 id="about-game">${describeVariant(variant)}</h2>
        ${review.chooser} ${review.missedWins} ${movesView(review)}
        <div class="switches">${switchField(t("show-routes"), showRoutes, redraw)}</div>
        <div class="row">${onward}</div>
      </section>
    </div>`;
}

/** @param {Review} review */
function boardOf({ variant, layout, positions, ply, analyser, showsBetter, trial, routes }) {
  if (trial) return trial.practice.view({ routes });
  const [before, position] = [positions[ply - 1], positions[ply]];
  const seat = before?.turn ?? 0;
  const last = position.move ? { move: position.move, seat, from: before.pawns[seat] } : null;
  const judged = showsBetter ? analyser.plies[ply] : null;
  const preview = judged && { move: judged.played, refused: true };
  const scene = { ...position, variant, layout, last, preview };
  return html`<div class="play-area">${boardView(withAids(scene, { routes, line: judged?.line }))}</div>`;
}

/** @param {Review} review */
function controlsView(review) {
  const { positions, ply, showsBetter, trial, goTo, tryMoves, playFromHere } = review;
  if (trial) {
    return trial.controls(
      html`<button @click=${() => goTo(ply, showsBetter)}>${t("back-to-the-review")}</button>`,
    );
  }
  if (review.whyNoHelp) {
    return html`${stepperView(review)}<p class="quiet small centred">${review.whyNoHelp}</p>`;
  }
  const goesOn = positions[ply].turn !== null && !review.analyser.withheld.includes(ply);
  const practice = html`
    <div class="row learning">
      <button aria-disabled=${!goesOn} @click=${() => goesOn && tryMoves()}>${t("try-a-move")}</button>
      <button aria-disabled=${!goesOn} @click=${() => goesOn && playFromHere()}>${t("play-from-here")}</button>
    </div>`;
  return html`${stepperView(review)} ${analysisView(review, practice)}`;
}

/** @param {Trial} trial */
const trialHeading = ({ colour }) =>
  html`<div class="status lit ${colour}">${pawnBadge(colour)}<h1>${t("try-your-own-moves")}</h1></div>`;

/** With the better move on show, it is about the move that comes next, as the words below are.
 * @param {Review} review */
function headingView(review) {
  const { seats, ending, positions, showsBetter } = review;
  const ply = review.ply + Number(showsBetter);
  const { move } = positions[ply];
  // The verdict needs no reason, and a record may give none.
  const isEnd = review.ply === positions.length - 1;
  const result = isEnd && /** @type {Result | null} */ (ending);
  const seat = seats[(result ? result.winner : positions[ply - 1]?.turn) ?? -1];
  const played =
    move && seat
      ? rich(showsBetter ? "review-instead" : "review-played", {
          name: nameOf(seat),
          move: isWall(move) ? move : moveWords(move),
        })
      : t("the-start");
  return html`
    <div class="status ${seat?.colour} ${result ? "lit" : ""}">
      ${seat ? pawnBadge(seat.colour) : nothing}
      <h1>${result ? verdict(review, result) : played}</h1>
    </div>`;
}

/** @param {Review} review @param {Position} position */
function seatsView({ variant, seats, you }, { turn, walls_left, distances }) {
  const cards = seats.map((seat, index) =>
    seatCard({
      ...seat,
      place: null, // it is the last position's
      rating: null,
      walls_left: walls_left[index],
      stock: variant.walls,
      isActive: index === turn,
      isYou: index === you,
      note: index === you ? t("you") : kindOf(seat),
      figure: distances[index] === null ? t("seat-out") : t("to-go", { count: distances[index] }),
    }),
  );
  return html`<ul class="seats" aria-label=${t("players")}>${cards}</ul>`;
}

/** @param {Review} review */
function stepperView(review) {
  const { positions, ply, goTo, ending } = review;
  const end = positions.length - 1;
  const why = ply === end && OFF_THE_BOARD[ending?.reason ?? "goal"];
  /** @param {IconName} name @param {string} label @param {number} to */
  const button = (name, label, to) => html`
    <button data-repeats aria-label=${label} aria-disabled=${to === ply} @click=${() => goTo(to)}>${icon(name)}</button>`;
  const more = opinionWords(review) ?? why;
  const place = review.showsBetter
    ? t("before-move", { number: ply + 1 })
    : t("move-of", { number: ply, count: end });
  return html`
    <p class="hint"><span>${more ? rich("place-and-opinion", { place, opinion: more }) : place}</span></p>
    <div class="row" dir="ltr">
      ${button("first", t("to-the-start"), 0)} ${button("previous", t("previous-move"), Math.max(ply - 1, 0))}
      ${button("next", t("next-move"), Math.min(ply + 1, end))} ${button("last", t("to-the-end"), end)}
    </div>`;
}

/** @param {Review} review */
function movesView({ seats, positions, ply, analyser, goTo }) {
  // One tab stop for the whole list: the arrow keys do the rest.
  const moves = positions.slice(1).map(
    ({ move }, index) => html`
      <li>
        <button class="plain" aria-current=${index + 1 === ply} @click=${() => goTo(index + 1)}
          tabindex=${index + 1 === Math.max(ply, 1) ? 0 : -1}>
          ${pawnBadge(seats[positions[index].turn ?? 0].colour)}${move}${markView(analyser.plies[index])}
        </button>
      </li>`,
  );
  return html`<ol class="moves" aria-label=${t("moves")}>${moves}</ol>`;
}

/** @param {AnalysedPly} [judged] */
const markView = (judged) =>
  judged?.verdict
    ? html`<b class="mark ${judged.verdict}" role="img" aria-label=${t(`verdict-${judged.verdict}`)}>${MARKS[judged.verdict]}</b>`
    : nothing;

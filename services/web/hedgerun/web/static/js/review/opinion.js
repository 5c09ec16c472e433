// What the engine says of the position on show, and the ways to learn from it.

import { who } from "../game/words.js";
import { lineWords, moveWords, percent } from "../learning/words.js";
import { html, nothing } from "../vendor/lit-html.js";
import { chancesAt, graphView } from "./graph.js";

/** @import { Review } from "./view.js" */

const VERDICTS = { inaccuracy: "an inaccuracy", mistake: "a mistake", blunder: "a blunder" };

/** Of the better move if that is on show, and otherwise of the move that led here.
 * @param {Review} review */
export function opinionWords(review) {
  const { analyser, ply, showsBetter, you, seats } = review;
  const judged = analyser.plies[showsBetter ? ply : ply - 1];
  if (judged && (showsBetter || judged.verdict)) {
    const { seat, played, line, chances, loss, verdict } = judged;
    const fall = `${percent(chances[seat])} to ${percent(Math.max(chances[seat] - loss, 0))}`;
    const what = `${moveWords(played)}${verdict ? `, ${VERDICTS[verdict]}` : ""}`;
    const better = showsBetter
      ? ` Better: ${lineWords(line, seats, review.positions[ply], you)}.`
      : "";
    return html`${who(review, seat)} played ${what}: from ${fall}.${better}`;
  }
  if (analyser.withheld.includes(ply))
    return "No opinion: this is near a game that you are playing.";
  const chances = chancesAt(review, ply);
  if (!chances || review.positions[ply].turn === null) return null;
  if (you !== null) return `Your chance to win: ${percent(chances[you])}.`;
  return `${seats.map(({ colour }, seat) => `${colour} ${percent(chances[seat])}`).join(", ")}.`;
}

/** @param {Review} review @param {unknown} practice Buttons that must come before the graph. */
export function analysisView(review, practice) {
  const { analyser, positions, ply, showsBetter, you, ending, showBetter } = review;
  if (positions.length === 1) return practice;
  const { fault, isWorking, isDone, plies } = analyser;
  if (!isWorking && !isDone) {
    return html`
      <button class="primary" @click=${() => analyser.start()}>Analyse this game</button>
      ${fault ? html`<p class="fault small">${fault}</p>` : nothing} ${practice}`;
  }
  const turning = isDone ? analyser.turningPoint(you, ending?.winner ?? null) : undefined;
  const hasBetter = !showsBetter && Boolean(plies[ply - 1]?.verdict);
  const progress = isDone
    ? analyser.withheld.length
      ? "The moves near a game that you are playing are left out."
      : "No single move decided this game."
    : `Analysed ${plies.length} of ${positions.length - 1} moves…`;
  return html`
    <div class="row learning">
      <button class="primary" aria-disabled=${!turning} @click=${() => turning && showBetter(turning.ply)}>
        Turning point
      </button>
      <button aria-disabled=${!hasBetter} @click=${() => hasBetter && showBetter(ply - 1)}>
        Better move
      </button>
    </div>
    ${practice} ${graphView(review)} ${turning ? nothing : html`<p class="quiet small centred">${progress}</p>`}`;
}

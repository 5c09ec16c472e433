// What the engine says of the position on show, and the ways to learn from it.

import { about } from "../game/words.js";
import { listed, t } from "../language/words.js";
import { lineWords, moveWords, percent } from "../learning/words.js";
import { colourName } from "../ui/names.js";
import { html, nothing } from "../vendor/lit-html.js";
import { chancesAt, graphView } from "./graph.js";

/** @import { Review } from "./view.js" */

/** Of the better move if that is on show, and otherwise of the move that led here.
 * @param {Review} review */
export function opinionWords(review) {
  const { analyser, ply, showsBetter, you, seats } = review;
  const judged = analyser.plies[showsBetter ? ply : ply - 1];
  if (judged && (showsBetter || judged.verdict)) {
    const { seat, played, line, chances, loss, verdict } = judged;
    const [from, to] = [chances[seat], Math.max(chances[seat] - loss, 0)].map(percent);
    const move = verdict
      ? t("judged-move", { move: moveWords(played), verdict })
      : moveWords(played);
    const better = showsBetter ? lineWords("better", line, seats, review.positions[ply], you) : "";
    return [about(review, seat, "judged", { move, from, to }), better && ` ${better}`];
  }
  if (analyser.withheld.includes(ply)) return t("opinion-withheld");
  const chances = chancesAt(review, ply);
  if (!chances || review.positions[ply].turn === null) return null;
  if (you !== null) return t("your-chance", { chance: percent(chances[you]) });
  const each = seats.map(({ colour }, seat) =>
    t("chance-of", { colour: colourName(colour), chance: percent(chances[seat]) }),
  );
  return t("chances-of-all", { chances: listed(each) });
}

/** @param {Review} review @param {unknown} practice Buttons that must come before the graph. */
export function analysisView(review, practice) {
  const { analyser, positions, ply, showsBetter, you, ending, showBetter } = review;
  if (positions.length === 1) return practice;
  const { fault, isWorking, isDone, plies } = analyser;
  if (!isWorking && !isDone) {
    return html`
      <button class="primary" @click=${() => analyser.start()}>${t("analyse-this-game")}</button>
      ${fault ? html`<p class="fault small">${fault}</p>` : nothing} ${practice}`;
  }
  const turning = isDone ? analyser.turningPoint(you, ending?.winner ?? null) : undefined;
  const hasBetter = !showsBetter && Boolean(plies[ply - 1]?.verdict);
  const progress = isDone
    ? analyser.withheld.length
      ? t("analysis-withheld")
      : t("no-turning-point")
    : t("analysed-so-far", { done: plies.length, count: positions.length - 1 });
  return html`
    <div class="row learning">
      <button class="primary" aria-disabled=${!turning} @click=${() => turning && showBetter(turning.ply)}>
        ${t("turning-point")}
      </button>
      <button aria-disabled=${!hasBetter} @click=${() => hasBetter && showBetter(ply - 1)}>
        ${t("better-move")}
      </button>
    </div>
    ${practice} ${graphView(review)} ${turning ? nothing : html`<p class="quiet small centred">${progress}</p>`}`;
}

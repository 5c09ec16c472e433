// Beside a puzzle: what it is, how the player stands, and which puzzles come next.

import { typingView } from "../board/typing.js";
import { address } from "../browser/address.js";
import { load, save } from "../browser/storage.js";
import { t } from "../language/words.js";
import { ratingGraph } from "../players/graph.js";
import { typedText } from "../ui/element.js";
import { choiceField } from "../ui/fields.js";
import { icon } from "../ui/icons.js";
import { familyOf } from "../ui/names.js";
import { html, nothing } from "../vendor/lit-html.js";
import { THEMES } from "./words.js";

/** @import { PuzzleRecord } from "../sdk/types/schemas.js" */
/** @import { Attempt } from "./attempt.js" */

const VARIANTS = ["wallrush-2", "pointrush-2"];
const FIRST_RATING = 1500;

/** @returns {{variant: string, theme: string}} */
export function rememberedChoice() {
  const { variant, theme } = load("puzzles", { variant: "", theme: "" });
  return {
    variant: VARIANTS.includes(variant) ? variant : VARIANTS[0],
    theme: THEMES.some((one) => one === theme) ? theme : "",
  };
}

/** @param {() => void} onChoice */
export function choiceView(onChoice) {
  const choice = rememberedChoice();
  /** @param {Partial<typeof choice>} difference */
  function choose(difference) {
    save("puzzles", { ...rememberedChoice(), ...difference });
    onChoice();
  }
  const options = ["", ...THEMES].map(
    (theme) =>
      html`<option value=${theme} .selected=${theme === choice.theme}>${t(`theme-${theme || "any"}`)}</option>`,
  );
  return html`
    ${choiceField({
      legend: t("game"),
      options: VARIANTS,
      chosen: choice.variant,
      label: (id) => familyOf({ id }),
      choose: (variant) => choose({ variant }),
    })}
    <label class="field">
      <span>${t("theme")}</span>
      <select @change=${(/** @type {Event} */ event) => choose({ theme: typedText(event) })}>
        ${options}
      </select>
    </label>`;
}

/**
 * @param {Attempt} attempt @param {PuzzleRecord | null} record
 * @param {() => void} onChoice @param {() => void} share
 */
export function sideView(attempt, record, onChoice, share) {
  const { aim, playTyped } = attempt.practice;
  return html`
    <section class="side card stack" aria-label=${t("your-puzzles")}>
      ${recordView(record)}
      <h2>${t("this-puzzle")}</h2>
      ${attempt.stage === "trying" ? typingView({ aim, play: playTyped }) : nothing}
      ${aboutView(attempt, share)}
      <h2>${t("choose-your-puzzles")}</h2>
      ${choiceView(onChoice)}
    </section>`;
}

/** Its themes and its rating would be hints, so they wait for the attempt's end.
 * @param {Attempt} attempt @param {() => void} share */
function aboutView({ puzzle, hasEnded }, share) {
  const themes = puzzle.themes.map((theme) => html`<li>${t(`theme-${theme}`)}</li>`);
  const tags = html`
    <ul class="themes">
      <li>${t("puzzle-rated", { rating: `${puzzle.rating}` })}</li>${themes}
    </ul>`;
  const unrated = puzzle.game
    ? t("puzzle-is-own")
    : puzzle.solved !== null && t("puzzle-was-tried");
  const onward = puzzle.game
    ? html`<a class="button" href=${address(`/review/${puzzle.game}`)}>${t("back-to-the-review")}</a>`
    : html`<button @click=${share}>${icon("link")}${t("share-this-puzzle")}</button>`;
  return html`
    ${hasEnded ? tags : nothing} ${unrated ? html`<p class="quiet small">${unrated}</p>` : nothing}
    ${onward}`;
}

/** @param {PuzzleRecord | null} record */
function recordView(record) {
  const rating = Math.round(record?.rating ?? FIRST_RATING);
  return html`
    <dl class="standing">
      <div><dt>${t("your-rating")}</dt><dd>${rating}${record?.provisional === false ? "" : "?"}</dd></div>
      <div><dt>${t("streak")}</dt><dd>${record?.streak ?? 0}</dd></div>
      <div><dt>${t("best-streak")}</dt><dd>${record?.best_streak ?? 0}</dd></div>
    </dl>
    ${record?.attempted ? graphOf(record) : nothing}`;
}

/** @param {PuzzleRecord} record */
function graphOf({ recent, attempted, rating }) {
  const before = attempted > recent.length ? recent[0].rating : FIRST_RATING;
  const steps = recent.map(({ rating, ended_at }) => ({ before, after: rating, ended_at }));
  const [from, to] = [before, rating].map((figure) => `${Math.round(figure)}`);
  return ratingGraph(steps, t("puzzle-graph", { from, to }));
}

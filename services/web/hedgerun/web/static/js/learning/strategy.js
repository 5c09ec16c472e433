// How to win more often: a few tips, each with a position to try against the engine.

import { focusBoard } from "../board/keys.js";
import { Layout } from "../board/layout.js";
import { boardView } from "../board/view.js";
import { address } from "../browser/address.js";
import { rich, t } from "../language/words.js";
import { Refusal } from "../sdk/http.js";
import { variants } from "../server/api.js";
import { linkTo } from "../ui/element.js";
import { variantById } from "../ui/names.js";
import { html, nothing } from "../vendor/lit-html.js";
import { exerciseView } from "./exercise.js";
import { ENGINE_IS_OFF, isEngineOff } from "./fair-play.js";
import { momentOf } from "./practice.js";
import { Trial } from "./trial.js";

/** @import { Visit } from "../router.js" */

/**
 * The tests have the engine check that each `good` move is right, and each `tempting` one wrong.
 * @typedef {object} Tip
 * @property {string} id Its title, text, task and answer are the messages `tip-ID-…`.
 * @property {string} variant
 * @property {number} starter
 * @property {string} moves
 * @property {string[]} good
 * @property {string[]} tempting
 */

/** @param {Tip} tip @param {"title" | "text" | "task" | "answer"} part */
const wordsOn = ({ id }, part) => t(`tip-${id}-${part}`);

/** @returns {Promise<Tip[]>} */
const readTips = async () => (await fetch(new URL("tips.json", import.meta.url))).json();

/** @param {Tip} tip */
async function setUp({ variant: id, starter, moves }) {
  const variant = variantById(await variants(), id);
  const start = momentOf(variant, { variant: id, starter, moves: moves.split(" ") });
  const layout = new Layout(variant.size, variant.seats[start.position.turn ?? 0].colour);
  return { variant, layout, start };
}

/** @param {Visit} visit */
export async function strategyScreen(visit) {
  const [tips, isOff] = await Promise.all([readTips(), isEngineOff(), variants()]);
  const cards = await Promise.all(tips.map((tip, index) => tipView(tip, index, isOff)));
  visit.draw(
    t("strategy"),
    html`
      <section class="gallery-page">
        <h1>${t("strategy")}</h1>
        <p class="quiet">
          ${rich("strategy-intro", { a: linkTo("/learn") })} ${isOff ? ENGINE_IS_OFF : nothing}
        </p>
        <ol class="gallery">${cards}</ol>
      </section>`,
  );
}

/** @param {Tip} tip @param {number} index @param {boolean} isOff */
async function tipView(tip, index, isOff) {
  const { variant, layout, start } = await setUp(tip);
  const link = html`
    <a class="button" href=${address(`/strategy/${index + 1}`)}
      aria-label=${t("try-tip-named", { title: wordsOn(tip, "title") })}>${t("try-tip")}</a>`;
  return html`
    <li class="card">
      <h2>${wordsOn(tip, "title")}</h2>
      <p>${wordsOn(tip, "text")}</p>
      ${boardView({ ...start.position, variant, layout })}
      ${isOff ? nothing : link}
    </li>`;
}

/** @param {Visit} visit */
export async function tipScreen(visit) {
  const [tips, isOff] = await Promise.all([readTips(), isEngineOff()]);
  if (isOff) throw new Refusal({ code: "engine_off", detail: ENGINE_IS_OFF });
  const number = Number(visit.key);
  const tip = tips[number - 1];
  if (!tip) throw new Refusal({ code: "no_such_tip", detail: t("no-such-tip") });
  const { variant, layout, start } = await setUp(tip);
  const trial = new Trial(variant, layout, start, draw);
  const next = number < tips.length ? `/strategy/${number + 1}` : "/strategy";

  function draw() {
    const { now } = trial.practice;
    const first = now.source.moves[start.position.ply];
    const verdict = tip.good.includes(first)
      ? t("try-tip-right", { answer: wordsOn(tip, "answer") })
      : t("try-tip-wrong");
    visit.draw(
      wordsOn(tip, "title"),
      exerciseView({
        title: wordsOn(tip, "title"),
        colour: trial.colour,
        task: html`<span role="status">${first ? verdict : wordsOn(tip, "task")}</span>`,
        board: trial.practice.view({ routes: now.position.routes }),
        controls: trial.controls(
          html`<a class="button" href=${address(next)}>${t("next-tip")}</a>`,
        ),
        side: html`
          <p>${wordsOn(tip, "text")}</p>
          <details><summary>${t("show-the-answer")}</summary><p>${wordsOn(tip, "answer")}</p></details>
          <a class="button" href=${address("/strategy")}>${t("all-tips")}</a>`,
      }),
    );
  }

  if (visit.signal.aborted) return;
  draw();
  focusBoard();
}

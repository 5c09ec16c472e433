// How to win more often: a few tips, each with a position to try against the engine.

import { focusBoard } from "../board/keys.js";
import { Layout } from "../board/layout.js";
import { boardView } from "../board/view.js";
import { address } from "../browser/address.js";
import { Refusal } from "../sdk/http.js";
import { variants } from "../server/api.js";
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
 * @property {string} title
 * @property {string} text
 * @property {string} task
 * @property {string} variant
 * @property {number} starter
 * @property {string} moves
 * @property {string[]} good
 * @property {string[]} tempting
 * @property {string} answer
 */

/** @returns {Promise<Tip[]>} */
const readTips = async () => (await fetch(new URL("tips.json", import.meta.url))).json();

/** @param {Tip} tip */
async function setUp({ variant: id, starter, moves }) {
  const variant = variantById(await variants(), id);
  const start = await momentOf({ variant: id, starter, moves: moves.split(" ") });
  const layout = new Layout(variant.size, variant.seats[start.position.turn ?? 0].colour);
  return { variant, layout, start };
}

/** @param {Visit} visit */
export async function strategyScreen(visit) {
  const [tips, isOff] = await Promise.all([readTips(), isEngineOff(), variants()]);
  const cards = await Promise.all(tips.map((tip, index) => tipView(tip, index, isOff)));
  visit.draw(
    "Strategy",
    html`
      <section class="gallery-page">
        <h1>Strategy</h1>
        <p class="quiet">
          First <a href=${address("/learn")}>learn the rules</a>. In each position here, the pawn
          that plays up the board is to move. ${isOff ? ENGINE_IS_OFF : nothing}
        </p>
        <ol class="gallery">${cards}</ol>
      </section>`,
  );
}

/** @param {Tip} tip @param {number} index @param {boolean} isOff */
async function tipView(tip, index, isOff) {
  const { variant, layout, start } = await setUp(tip);
  const link = html`
    <a class="button" href=${address(`/strategy/${index + 1}`)}>
      Try it<span class="unseen">: ${tip.title}</span>
    </a>`;
  return html`
    <li class="card">
      <h2>${tip.title}</h2>
      <p>${tip.text}</p>
      ${boardView({ ...start.position, variant, layout })}
      ${isOff ? nothing : link}
    </li>`;
}

/** @param {Visit} visit */
export async function tipScreen(visit) {
  const [tips, isOff] = await Promise.all([readTips(), isEngineOff()]);
  if (isOff) throw new Refusal({ code: "not_allowed", detail: ENGINE_IS_OFF });
  const number = Number(visit.key);
  const tip = tips[number - 1];
  if (!tip) throw new Refusal({ code: "not_found", detail: "There is no such position to try." });
  const { variant, layout, start } = await setUp(tip);
  const trial = new Trial(variant, layout, start, draw);
  const next = number < tips.length ? `/strategy/${number + 1}` : "/strategy";

  function draw() {
    const { now } = trial.practice;
    const first = now.source.moves[start.position.ply];
    const verdict = tip.good.includes(first)
      ? `Yes. ${tip.answer}`
      : "There is a better move. Undo, and try again.";
    visit.draw(
      tip.title,
      exerciseView({
        title: tip.title,
        colour: trial.colour,
        task: html`<span role="status">${first ? verdict : tip.task}</span>`,
        board: trial.practice.view({ routes: now.position.routes }),
        controls: trial.controls(html`<a class="button" href=${address(next)}>Next tip</a>`),
        side: html`
          <p>${tip.text}</p>
          <details><summary>Show the answer</summary><p>${tip.answer}</p></details>
          <a class="button" href=${address("/strategy")}>All tips</a>`,
      }),
    );
  }

  if (visit.signal.aborted) return;
  draw();
  focusBoard();
}

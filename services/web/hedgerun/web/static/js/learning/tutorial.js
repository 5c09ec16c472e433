// The rules, one lesson at a time, on the real board.

import { wallButtons } from "../board/buttons.js";
import { focusBoard } from "../board/keys.js";
import { Layout } from "../board/layout.js";
import { address } from "../browser/address.js";
import { tutorialOffer } from "../browser/switches.js";
import { rich, t } from "../language/words.js";
import { variants } from "../server/api.js";
import { colourAsName, variantById } from "../ui/names.js";
import { announce } from "../ui/notices.js";
import { html } from "../vendor/lit-html.js";
import { exerciseView } from "./exercise.js";
import { LESSONS } from "./lessons.js";
import { momentOf, Practice } from "./practice.js";

/** @import { Visit } from "../router.js" */
/** @import { Studied } from "./practice.js" */

const VARIANT = "wallrush-2";

/** @param {Visit} visit */
export async function tutorialScreen(visit) {
  const variant = variantById(await variants(), VARIANT);
  const layout = new Layout(variant.size);
  let number = 0;
  /** @type {Practice} */
  let practice;
  /** @type {boolean | null} Whether the lesson was done right, once it has been tried. */
  let isRight = null;

  /** @param {"title" | "task" | "praise" | "advice"} part */
  const wordsOn = (part) => t(`lesson-${LESSONS[number].id}-${part}`);

  /** @param {number} wanted */
  function goTo(wanted) {
    const { moves, starter = 0, wantsSteps } = LESSONS[wanted];
    const start = momentOf(variant, {
      variant: VARIANT,
      starter,
      moves: moves.match(/\S+/g) ?? [],
    });
    if (visit.signal.aborted) return;
    number = wanted;
    visit.keep({ lesson: number });
    isRight = null;
    practice = new Practice(variant, layout, start, {
      onChange: draw,
      wantsSteps,
      answer: (move) => answer(move, start.position),
    });
    draw();
    announce(wordsOn("task"));
    focusBoard();
  }

  /** @param {string} move @param {Studied} before */
  async function answer(move, before) {
    const [lesson, asked] = [LESSONS[number], practice];
    if (lesson.isARace && asked.now.position.turn !== null) {
      const step = stepAlongRoute(asked.now.position);
      asked.add(step);
      announce(rich("told-step", { name: colourAsName("teal"), move: step }));
      if (asked.now.position.turn !== null) return true;
    }
    if (asked === practice && !isRight) judge(lesson.isRight(move, asked.now.position, before));
    return false;
  }

  /** @param {boolean} right */
  function judge(right) {
    isRight = right;
    practice.freeze();
    announce(wordsOn(right ? "praise" : "advice"));
    draw();
    document.getElementById("onward")?.focus({ preventScroll: true });
  }

  function draw() {
    const { wall, showsRoutes } = LESSONS[number];
    if (wall && isRight === null && practice.aim?.move === wall) return judge(true);
    const routes = showsRoutes ? practice.now.position.routes : null;
    const isLast = number === LESSONS.length - 1;
    visit.draw(
      t("learn-to-play"),
      exerciseView({
        title: t("tutorial-progress", {
          number: number + 1,
          count: LESSONS.length,
          title: wordsOn("title"),
        }),
        colour: "amber",
        task: wordsOn("task"),
        board: practice.view({ routes, line: wall && !isRight ? [wall] : [] }),
        controls: isRight === null ? tryingView() : verdictView(isLast),
        side: html`
          <div class="row">
            ${isLast ? null : html`<button @click=${() => goTo(number + 1)}>${t("skip-this-one")}</button>`}
            <a class="button" href=${address("/")}>${t("leave")}</a>
          </div>
          <p class="quiet small">${t("on-a-keyboard", { keys: t("keys-help") })}</p>`,
      }),
    );
  }

  function tryingView() {
    const [words, tone] = practice.aiming ?? [t("spoken-turn-you")];
    return html`<p class="hint ${tone}"><span>${words}</span></p>${wallButtons(practice.aim)}`;
  }

  /** @param {boolean} isLast */
  function verdictView(isLast) {
    const onward = html`
      <button id="onward" class="primary" @click=${() => goTo(number + Number(isRight))}>
        ${isRight ? t("next") : t("try-again")}
      </button>`;
    const end = html`
      <a id="onward" class="button primary"
        href=${address(`/?mode=computer&variant=${VARIANT}&level=easy`)}>${t("play-a-computer")}</a>
      <a class="button" href=${address("/strategy")}>${t("strategy")}</a>`;
    return html`
      <p class="hint news"><span>${wordsOn(isRight ? "praise" : "advice")}</span></p>
      <div class="row next-steps">${isRight && isLast ? end : onward}</div>`;
  }

  if (tutorialOffer.isOn()) tutorialOffer.toggle();
  goTo(visit.kept.lesson ?? 0);
}

/** The square furthest along the mover's route that it can reach, or else any move.
 * @param {Studied} position */
const stepAlongRoute = ({ routes, turn, legal }) =>
  routes[turn ?? 0]?.findLast((square) => legal.includes(square)) ?? legal[0];

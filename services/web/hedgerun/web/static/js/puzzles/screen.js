// One puzzle: the daily one, one from a link, or the next one for this player.

import { focusBoard } from "../board/keys.js";
import { Layout } from "../board/layout.js";
import { address } from "../browser/address.js";
import { t } from "../language/words.js";
import { momentOf } from "../learning/practice.js";
import { askToPlayFrom } from "../review/play-from.js";
import { variants } from "../server/api.js";
import { findGuest } from "../server/guest.js";
import { isRefusal } from "../server/http.js";
import { colourAsName, variantById } from "../ui/names.js";
import { action, announce, ignoreRefusal } from "../ui/notices.js";
import { copyLink } from "../ui/share.js";
import { html } from "../vendor/lit-html.js";
import * as api from "./api.js";
import { Attempt } from "./attempt.js";
import { choiceView, rememberedChoice, sideView } from "./side.js";
import { puzzleView } from "./view.js";
import { wordsAbout } from "./words.js";

/** @import { Visit } from "../router.js" */
/** @import { PuzzleRecord, PuzzleView } from "../sdk/types/schemas.js" */
/** @import { Actions } from "./view.js" */

/** @param {Visit} visit */
export async function puzzleScreen(visit) {
  /** @type {Attempt | null} Null when the player has tried every puzzle of their choice. */
  let attempt = null;
  /** @type {PuzzleRecord | null} */
  let record = null;
  let isDaily = false;
  let latestRequest = 0;

  /** @param {string} [key] With none, the next puzzle of the player's choice. */
  async function open(key) {
    const request = ++latestRequest;
    const puzzle = await (key ? api.puzzle(key) : nextOrNone());
    const opened = puzzle && (await attemptAt(puzzle, { onChange: draw, onAnswer }));
    if (request !== latestRequest || visit.signal.aborted) return;
    attempt = opened;
    isDaily = key === "daily";
    // So that a reload, Back and a copied address all show this puzzle.
    if (!key) history.replaceState(history.state, "", address(pathOf(puzzle)));
    draw();
  }

  async function readRecord() {
    record = (await api.record().catch(ignoreRefusal)) ?? record;
    if (attempt) draw();
  }

  function onAnswer() {
    if (!attempt || visit.signal.aborted) return;
    draw();
    announce(wordsAbout(attempt));
    if (attempt.stage === "trying") return;
    document.getElementById("onward")?.focus({ preventScroll: true });
    readRecord();
  }

  /** Each choice is followed, and the latest wins. */
  const onChoice = () => action(open)();

  /** @type {Actions} */
  const actions = {
    tryAgain() {
      attempt?.tryAgain();
      draw();
      focusBoard();
    },
    showSolution: action(async () => attempt?.showSolution()),
    stepTo(count) {
      attempt?.stepTo(count);
      draw();
      if (attempt) announce(wordsAbout(attempt));
    },
    playFromHere: action(async () => attempt && playFrom(visit, attempt)),
    next: () => visit.go("/puzzles"),
    share: () => attempt && share(attempt.puzzle),
  };

  function draw() {
    if (!attempt) return visit.draw(t("puzzles"), noneLeftView(onChoice));
    const side = sideView(attempt, record, onChoice, actions.share);
    visit.draw(
      isDaily ? t("daily-puzzle") : t("puzzles"),
      puzzleView(attempt, actions, isDaily, side),
    );
  }

  await findGuest().catch(ignoreRefusal);
  await Promise.all([open(visit.key), readRecord()]);
  if (attempt && !visit.signal.aborted) focusBoard();
}

const nextOrNone = () =>
  api.next(rememberedChoice()).catch((error) => {
    if (!isRefusal(error, "unknown_puzzle")) throw error;
    return null;
  });

/** @param {PuzzleView} puzzle @param {ConstructorParameters<typeof Attempt>[4]} listener */
async function attemptAt(puzzle, listener) {
  const { variant: id, starter, moves } = puzzle;
  const variant = variantById(await variants(), id);
  const start = momentOf(variant, { variant: id, starter, moves });
  const layout = new Layout(variant.size, variant.seats[start.position.turn ?? 0].colour);
  return new Attempt(puzzle, variant, layout, start, listener);
}

/** @param {Visit} visit @param {Attempt} attempt */
function playFrom(visit, { playable: { source, position }, practice: { variant, seat } }) {
  const names = variant.seats.map(({ colour }) => colourAsName(colour));
  return askToPlayFrom(visit, variant, source, position, { seat, level: "nightmare", names });
}

/** @param {PuzzleView | null} puzzle */
const pathOf = (puzzle) => (puzzle ? `/puzzles/${puzzle.id}` : "/puzzles");

/** @param {PuzzleView} puzzle */
function share(puzzle) {
  const url = location.origin + address(pathOf(puzzle));
  // Closing the device's share sheet unused rejects too.
  if ("share" in navigator)
    navigator.share({ text: t("can-you-find-the-win"), url }).catch(() => {});
  else copyLink(url);
}

/** @param {() => void} onChoice */
const noneLeftView = (onChoice) => html`
  <section class="card sheet">
    <h1>${t("no-puzzle-left")}</h1>
    <p class="quiet">${t("no-puzzle-left-text")}</p>
    ${choiceView(onChoice)}
  </section>`;

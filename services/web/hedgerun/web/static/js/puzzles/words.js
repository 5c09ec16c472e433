// What the page says of puzzles.

import { t } from "../language/words.js";
import { isWall } from "../sdk/state.js";

/** @import { PuzzleView } from "../sdk/types/schemas.js" */
/** @import { Attempt } from "./attempt.js" */

/** @type {PuzzleView["themes"]} */
export const THEMES = [
  "block",
  "guard",
  "last_moment",
  "two_walls",
  "sacrifice",
  "waiting",
  "jump",
  "deny_jump",
  "step_back",
  "long",
];

/** @param {string} move */
const told = (move) => ({ move, kind: isWall(move) ? "wall" : "step" });

/** @param {Attempt} attempt @param {boolean} isDaily */
export function headingOf({ stage, puzzle, moves }, isDaily) {
  if (stage === "solved") return t("solved");
  if (stage === "wrong") return t("not-that-move");
  if (stage === "solution") return t("the-solution");
  if (moves.length > 1) return t("keep-going");
  if (puzzle.game) return t("a-win-you-missed");
  return isDaily ? t("daily-puzzle") : t("find-the-win");
}

/** @param {Attempt} attempt */
export function wordsAbout({ stage, answer, moves, solution }) {
  const last = moves.at(-1) ?? "";
  if (stage === "solved") return t("puzzle-solved-text");
  if (stage === "solution") return solutionWords(moves.length, solution.length - 1, last);
  if (stage === "wrong") return t(answer?.loses ? "puzzle-loses" : "puzzle-slower", told(last));
  if (moves.length % 2) return t("checking");
  if (!moves.length) return t("puzzle-task");
  return t("puzzle-right", told(last));
}

/** @param {number} count @param {number} length @param {string} move */
function solutionWords(count, length, move) {
  if (!count) return t("the-puzzles-position");
  if (count === length) return t("solution-last", told(move));
  return t(count % 2 ? "solution-yours" : "solution-rivals", {
    ...told(move),
    number: count,
    count: length,
  });
}

// What the page says of puzzles.

import { isWall } from "../sdk/state.js";

/** @import { PuzzleView } from "../sdk/types/schemas.js" */
/** @import { Attempt } from "./attempt.js" */

/** @type {Record<PuzzleView["themes"][number], string>} */
export const THEMES = {
  block: "Block the way",
  guard: "Guard your route",
  last_moment: "At the last moment",
  two_walls: "Two walls",
  sacrifice: "Lengthen both routes",
  waiting: "A quiet wall",
  jump: "Jump ahead",
  deny_jump: "Deny a jump",
  step_back: "Step back or aside",
  long: "A long line",
};

/** @param {Attempt} attempt @param {boolean} isDaily */
export function headingOf({ stage, puzzle, moves }, isDaily) {
  if (stage === "solved") return "Solved";
  if (stage === "wrong") return "Not that move";
  if (stage === "solution") return "The solution";
  if (moves.length > 1) return "Keep going";
  if (puzzle.game) return "A win you missed";
  return isDaily ? "Daily puzzle" : "Find the win";
}

/** @param {Attempt} attempt */
export function wordsAbout({ stage, answer, moves, solution }) {
  const last = moves.at(-1) ?? "";
  if (stage === "solved") return "From here, walking the shortest way wins.";
  if (stage === "solution") return solutionWords(moves.length, solution.length - 1, last);
  if (stage === "wrong" && !answer?.loses) {
    return isWall(last)
      ? `Your rival places wall ${last}, and your quick win is gone.`
      : `Your rival moves to ${last}, and your quick win is gone.`;
  }
  if (stage === "wrong") {
    return isWall(last)
      ? `Your rival places wall ${last}, and gets there first.`
      : `Your rival moves to ${last}, and gets there first.`;
  }
  if (moves.length % 2) return "Checking…";
  if (!moves.length) return "Walking the shortest way loses. What wins?";
  return isWall(last)
    ? `Right. Your rival places wall ${last}. What now?`
    : `Right. Your rival moves to ${last}. What now?`;
}

/** @param {number} count @param {number} length @param {string} move */
function solutionWords(count, length, move) {
  if (!count) return "The puzzle’s position.";
  if (count === length) {
    return isWall(move)
      ? `You place wall ${move}. From here, walking wins.`
      : `You move to ${move}. From here, walking wins.`;
  }
  if (count % 2) {
    return isWall(move)
      ? `${count} of ${length}: you place wall ${move}.`
      : `${count} of ${length}: you move to ${move}.`;
  }
  return isWall(move)
    ? `${count} of ${length}: your rival places wall ${move}.`
    : `${count} of ${length}: your rival moves to ${move}.`;
}

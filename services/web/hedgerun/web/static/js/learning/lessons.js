// The tutorial's lessons. The learner is amber in the classic game for two, and is to move.

import { isSquare } from "../sdk/state.js";

/** @import { LastPosition } from "../server/types.js" */

/**
 * @typedef {object} Lesson
 * @property {string} title
 * @property {string} task
 * @property {string} moves That lead to its position.
 * @property {number} [starter]
 * @property {boolean} [showsRoutes]
 * @property {boolean} [wantsSteps] No wall is offered, so a stray tap cannot hide the marked squares.
 * @property {string} [wall] One that is marked. To aim at it is all that the lesson asks.
 * @property {boolean} [isARace] Teal then runs for its goal, until someone wins.
 * @property {(move: string, after: LastPosition, before: LastPosition) => boolean} isRight
 * @property {string} praise
 * @property {string} advice After a wrong move.
 */

/** @type {Lesson[]} */
export const LESSONS = [
  {
    title: "Step",
    task: "You are the round pawn. Reach the top row first to win. Step to a marked square.",
    moves: "",
    wantsSteps: true,
    isRight: isSquare,
    praise: "Good. A pawn moves one square in a turn.",
    advice: "Choose a marked square.",
  },
  {
    title: "Wall",
    task: "In place of a step, you may place a wall. Pick a gap across teal’s dotted route.",
    moves: "d1 e8 d2 e7",
    showsRoutes: true,
    isRight: (_, after, before) => Number(after.distances[1]) > Number(before.distances[1]),
    praise: "Teal must now go round. You have only a few walls.",
    advice: "Teal’s route is no longer. Put a wall across it.",
  },
  {
    title: "Jump",
    task: "When a pawn stands in your way, you may jump over it. Jump over teal.",
    starter: 1,
    moves: "e8 e2 e7 e3 e6 e4 e5",
    wantsSteps: true,
    isRight: (move) => move === "e6",
    praise: "Two squares in one turn.",
    advice: "Choose the marked square behind teal.",
  },
  {
    title: "Side-step",
    task: "A wall behind teal stops the jump. Then you may go to either side of teal.",
    moves: "e2 e8 e3 e7 e4 e6 e5 e6h",
    wantsSteps: true,
    isRight: (move) => move === "d6" || move === "f6",
    praise: "That is the only way to move diagonally.",
    advice: "Choose a marked square beside teal.",
  },
  {
    title: "No way out?",
    task: "One more wall would shut teal in. Try to put a wall on the mark.",
    moves: "d8v e8 f8v f8 e6v e8", // e6v leaves only one way to lay a wall on the mark
    wall: "e7h",
    isRight: () => false,
    praise: "It is refused: every pawn must keep a route to its goal.",
    advice: "Pick the gap that is marked 1.",
  },
  {
    title: "Win the race",
    task: "Teal needs two steps, and you need three. Send teal the long way, then run.",
    moves: "f1 d9 g1 c9 f1 b9 g1 a9 f1 a8 f2 a7 f3 a6 f4 a5 f5 a4 f6 a3",
    showsRoutes: true,
    isARace: true,
    isRight: (_, after) => after.winner === 0,
    praise: "You win! In other games, the goal is the centre.",
    advice: "Teal was first. Start with a wall just below teal.",
  },
];

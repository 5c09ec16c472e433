// The tutorial's lessons. The learner is amber in the classic game for two, and is to move.

import { isSquare } from "../sdk/state.js";

/** @import { Position } from "../server/types.js" */

/**
 * @typedef {object} Lesson
 * @property {string} id Its title, task, praise and advice are the messages `lesson-ID-…`.
 * @property {string} moves That lead to its position.
 * @property {number} [starter]
 * @property {boolean} [showsRoutes]
 * @property {boolean} [wantsSteps] No wall is offered, so a stray tap cannot hide the marked squares.
 * @property {string} [wall] One that is marked. To aim at it is all that the lesson asks.
 * @property {boolean} [isARace] Teal then runs for its goal, until someone wins.
 * @property {(move: string, after: Position, before: Position) => boolean} isRight
 */

/** @type {Lesson[]} */
export const LESSONS = [
  {
    id: "step",
    moves: "",
    wantsSteps: true,
    isRight: isSquare,
  },
  {
    id: "wall",
    moves: "d1 e8 d2 e7",
    showsRoutes: true,
    isRight: (_, after, before) => Number(after.distances[1]) > Number(before.distances[1]),
  },
  {
    id: "jump",
    starter: 1,
    moves: "e8 e2 e7 e3 e6 e4 e5",
    wantsSteps: true,
    isRight: (move) => move === "e6",
  },
  {
    id: "side-step",
    moves: "e2 e8 e3 e7 e4 e6 e5 e6h",
    wantsSteps: true,
    isRight: (move) => move === "d6" || move === "f6",
  },
  {
    id: "no-way-out",
    moves: "d8v e8 f8v f8 e6v e8", // e6v leaves only one way to lay a wall on the mark
    wall: "e7h",
    isRight: () => false,
  },
  {
    id: "race",
    moves: "f1 d9 g1 c9 f1 b9 g1 a9 f1 a8 f2 a7 f3 a6 f4 a5 f5 a4 f6 a3",
    showsRoutes: true,
    isARace: true,
    isRight: (_, after) => after.winner === 0,
  },
];

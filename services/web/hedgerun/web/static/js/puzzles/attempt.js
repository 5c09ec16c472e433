// One player at one puzzle. The server judges each move, and keeps the solution until the end.

import { sound } from "../browser/sound.js";
import { momentOf, Practice } from "../learning/practice.js";
import { isWall } from "../sdk/state.js";
import * as api from "./api.js";

/** @import { Layout } from "../board/layout.js" */
/** @import { Moment } from "../learning/practice.js" */
/** @import { AttemptView, PuzzleView } from "../sdk/types/schemas.js" */
/** @import { Variant } from "../server/types.js" */

const REPLY_MS = 450; // long enough to see one's own move land first

export class Attempt {
  /** @type {"trying" | "wrong" | "solved" | "solution"} */
  stage = "trying";
  /** @type {AttemptView | null} The answer to the last move. */
  answer = null;
  /** @type {number | null} What this try did to the player's rating. */
  ratingChange = null;
  /** Whether the player has seen how it ends, by a move or by giving up. */
  hasEnded = false;
  /** @type {Moment[]} The puzzle's position, and one after each move of the solution. */
  solution = [];
  #start;
  #listener;

  /**
   * @param {PuzzleView} puzzle @param {Variant} variant @param {Layout} layout @param {Moment} start
   * @param {{onChange: () => void, onAnswer: () => void}} listener
   */
  constructor(puzzle, variant, layout, start, listener) {
    this.puzzle = puzzle;
    this.#start = start;
    this.#listener = listener;
    this.practice = this.#practiceOn(variant, layout);
  }

  /** Since the puzzle's position, up to the one on show. */
  get moves() {
    return this.practice.now.source.moves.slice(this.puzzle.moves.length);
  }

  /** The position on show, unless the game is over there. */
  get playable() {
    return this.practice.now.position.turn === null ? this.#start : this.practice.now;
  }

  /** After a wrong move, the right ones before it stay on the board. */
  tryAgain() {
    if (this.stage !== "wrong" || !this.practice.undo()) {
      this.practice = this.#practiceOn(this.practice.variant, this.practice.layout);
    }
    this.stage = "trying";
    this.answer = this.ratingChange = null;
  }

  /** Before the attempt has ended, this gives up. */
  async showSolution() {
    const asked = this.practice;
    if (this.stage === "trying") {
      this.#take(await api.attempt(this.puzzle.id, { moves: this.moves, give_up: true }));
    }
    const line = this.answer?.solution ?? [];
    const missed = line.findIndex((move, index) => move !== this.moves[index]);
    const solution = this.#momentsOf(line);
    if (asked !== this.practice) return;
    this.solution = solution;
    this.stage = "solution";
    this.practice.aim = null;
    this.stepTo(Math.max(missed, 0) + 1);
    this.#listener.onAnswer();
  }

  /** @param {number} count Of the solution's moves. */
  stepTo(count) {
    this.practice.now = this.solution[count] ?? this.practice.now;
  }

  /** @param {Variant} variant @param {Layout} layout */
  #practiceOn(variant, layout) {
    const { onChange } = this.#listener;
    return new Practice(variant, layout, this.#start, {
      onChange,
      answer: (move) => this.#judge(move),
    });
  }

  /** @param {string} move @returns {Promise<boolean>} Whether the player moves again. */
  async #judge(move) {
    sound(isWall(move) ? "wall" : "step");
    const pause = new Promise((resolve) => setTimeout(resolve, REPLY_MS));
    const answer = await api.attempt(this.puzzle.id, { moves: this.moves });
    const reply = answer.reply ?? answer.refutation;
    this.ratingChange ??= answer.rating_change;
    if (reply) {
      await pause;
      this.practice.add(reply);
      sound(isWall(reply) ? "wall" : "step");
    } else {
      sound("end");
    }
    this.#take(answer);
    if (answer.status !== "right") this.stage = answer.status;
    this.#listener.onAnswer();
    return answer.status === "right";
  }

  /** @param {AttemptView} answer */
  #take(answer) {
    this.answer = answer;
    this.ratingChange ??= answer.rating_change;
    this.hasEnded ||= answer.status !== "right";
  }

  /** @param {string[]} line */
  #momentsOf(line) {
    const { source } = this.#start;
    const upTo = (/** @type {number} */ count) => [...source.moves, ...line.slice(0, count)];
    const later = line.map((_, index) =>
      momentOf(this.practice.variant, { ...source, moves: upTo(index + 1) }),
    );
    const moments = [this.#start, ...later];
    for (const [index, move] of line.entries()) {
      const { turn, pawns } = moments[index].position;
      moments[index + 1].played = [{ move, seat: turn ?? 0, from: pawns[turn ?? 0] }];
    }
    return moments;
  }
}

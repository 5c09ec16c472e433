// Where each move lies on the screen, with any edge of the board at the bottom.

import { isWall } from "../sdk/state.js";

/** @import { Colour } from "../server/types.js" */

/**
 * Measured in squares from the top left corner of the board as it is shown.
 * @typedef {{x: number, y: number}} Point
 */
/** @typedef {"square" | "across" | "down"} Shape */
/** @typedef {Point & {shape: Shape}} Spot The middle of a square or of a wall. */

const QUARTER_TURNS = { amber: 0, pink: 1, teal: 2, violet: 3 };
const FILES = "abcdefghijklmnopqrstuvwxyz";

/** @param {Shape} shape @returns {Shape} */
export const turned = (shape) => (shape === "across" ? "down" : "across");

export class Layout {
  #turns;

  /** @param {number} size @param {Colour} bottom The colour whose edge is nearest. */
  constructor(size, bottom = "amber") {
    this.size = size;
    this.#turns = QUARTER_TURNS[bottom];
  }

  /** Whether files run across the screen and ranks up it, or the other way round. */
  get isUpright() {
    return this.#turns % 2 === 0;
  }

  /** @param {string} move A square or a wall. @returns {Spot} */
  spotOf(move) {
    const offset = isWall(move) ? 1 : 0.5;
    const x = FILES.indexOf(move[0]) + offset;
    const y = this.size - (Number.parseInt(move.slice(1), 10) - 1 + offset);
    const wall = move.endsWith("h") === this.isUpright ? "across" : "down";
    return { ...this.#rotate({ x, y }, this.#turns), shape: isWall(move) ? wall : "square" };
  }

  /** The move of that shape that lies nearest to a point, on the board or off it.
   * @param {Spot} spot */
  moveAt(spot) {
    const { x, y } = this.#rotate(spot, 4 - this.#turns);
    const offset = spot.shape === "square" ? 0.5 : 1;
    /** @param {number} distance */
    const index = (distance) =>
      Math.min(Math.max(Math.round(distance - offset), 0), this.size - 2 * offset);
    const square = `${FILES[index(x)]}${index(this.size - y) + 1}`;
    if (spot.shape === "square") return square;
    return square + ((spot.shape === "across") === this.isUpright ? "h" : "v");
  }

  /** How far a point is from the nearest groove of each direction.
   * @param {Point} point */
  distanceToGrooves({ x, y }) {
    /** @param {number} along */
    const distance = (along) =>
      Math.abs(along - Math.min(Math.max(Math.round(along), 1), this.size - 1));
    return { across: distance(y), down: distance(x) };
  }

  /** @param {Point} point @param {number} turns Quarter turns, anticlockwise. @returns {Point} */
  #rotate({ x, y }, turns) {
    return turns ? this.#rotate({ x: y, y: this.size - x }, turns - 1) : { x, y };
  }
}

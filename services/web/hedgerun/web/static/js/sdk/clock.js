// The times that the server last gave, counted down from when they arrived.

/** @import { Clock as ClockMessage, GameView } from "#schemas" */
/** @import { Game } from "./state.js" */

/** @typedef {Pick<ClockMessage, "turn" | "turn_ms" | "banks_ms"> & {resumes_in_ms?: number | null}} Times */

const SHORT_MS = 10_000;

export class Clock {
  #times;
  #since = performance.now();
  /** @type {number | null} */
  #pausedAt = null;

  /** @param {Times} times */
  constructor(times) {
    this.#times = times;
  }

  /** @param {GameView} game */
  static of({ turn, turn_ms, seats, resumes_in_ms }) {
    const hasBanks = seats.some((seat) => seat.bank_ms !== null);
    const banks_ms = hasBanks ? seats.map((seat) => seat.bank_ms ?? 0) : null;
    return new Clock({ turn, turn_ms, banks_ms, resumes_in_ms });
  }

  /** Null in a game with no clock. */
  get turnMs() {
    const { turn_ms } = this.#times;
    return turn_ms === null ? null : turn_ms - this.#spentMs;
  }

  /** What is left of a wait in which the server holds the turn, or null if it holds none. */
  get waitMs() {
    const leftMs = (this.#times.resumes_in_ms ?? 0) - this.#ageMs;
    return leftMs > 0 ? leftMs : null;
  }

  get isRunning() {
    return this.#pausedAt === null && this.waitMs === null;
  }

  /** Stand still, until the server's next times replace these. */
  pause() {
    this.#pausedAt ??= performance.now();
  }

  get isShort() {
    return (this.turnMs ?? Number.POSITIVE_INFINITY) <= SHORT_MS;
  }

  /** Null in a game with no banks. A computer's turn costs none.
   * @param {Game} game */
  banksMs({ seats }) {
    const { turn, banks_ms } = this.#times;
    /** @param {number} seat */
    const isSpending = (seat) => seat === turn && !seats[seat].bot;
    return banks_ms?.map((bank, seat) => bank - (isSpending(seat) ? this.#spentMs : 0)) ?? null;
  }

  /** @param {Game} game */
  stopped(game) {
    return new Clock({ turn: null, turn_ms: null, banks_ms: this.banksMs(game) });
  }

  get #ageMs() {
    return (this.#pausedAt ?? performance.now()) - this.#since;
  }

  get #spentMs() {
    const { turn_ms, resumes_in_ms } = this.#times;
    return Math.min(Math.max(this.#ageMs - (resumes_in_ms ?? 0), 0), turn_ms ?? 0);
  }
}

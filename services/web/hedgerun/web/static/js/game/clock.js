// The times that the server last gave, counted down from when they arrived.

/** @import { Game, Times } from "../server/types.js" */

const SHORT_MS = 10_000;

export class Clock {
  #times;
  #since = performance.now();

  /** @param {Times} times */
  constructor(times) {
    this.#times = times;
  }

  /** @param {Game} game */
  static of({ turn, turn_ms, seats }) {
    const hasBanks = seats.some((seat) => seat.bank_ms !== null);
    const banks_ms = hasBanks ? seats.map((seat) => seat.bank_ms ?? 0) : null;
    return new Clock({ turn, turn_ms, banks_ms });
  }

  /** Null in a game with no clock. */
  get turnMs() {
    const { turn_ms } = this.#times;
    return turn_ms === null ? null : turn_ms - this.#spentMs;
  }

  get isShort() {
    return (this.turnMs ?? Number.POSITIVE_INFINITY) <= SHORT_MS;
  }

  /** Null in a game with no banks. A computer's turn costs none.
   * @param {Game} game */
  banksMs({ seats }) {
    const { turn, banks_ms } = this.#times;
    /** @param {number} seat */
    const isRunning = (seat) => seat === turn && !seats[seat].bot;
    return banks_ms?.map((bank, seat) => bank - (isRunning(seat) ? this.#spentMs : 0)) ?? null;
  }

  /** @param {Game} game */
  stopped(game) {
    return new Clock({ turn: null, turn_ms: null, banks_ms: this.banksMs(game) });
  }

  get #spentMs() {
    return Math.min(performance.now() - this.#since, this.#times.turn_ms ?? 0);
  }
}

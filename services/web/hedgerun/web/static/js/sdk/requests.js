// Requests to one server, which are sent again while it is away.

import { isPassing, keyFor, request } from "./http.js";

const RETRY_MS = 500;

/** A path in which each inserted value is one segment, whatever it holds.
 * @param {TemplateStringsArray} parts @param {string[]} values */
export const path = (parts, ...values) => String.raw(parts, ...values.map(encodeURIComponent));

/** @param {object} query What is null or undefined is left out. */
export function search(query) {
  const given = Object.entries(query).filter(([, value]) => (value ?? null) !== null);
  return given.length ? `?${new URLSearchParams(given)}` : "";
}

export class Requests {
  #patienceMs;

  /** @param {string} url @param {string | undefined} token @param {number} [patienceMs] */
  constructor(url, token, patienceMs = 30_000) {
    const { protocol, origin, pathname } = new URL(url);
    if (!["http:", "https:"].includes(protocol)) {
      throw new TypeError(`A server's address starts with http:// or https://, unlike ${url}.`);
    }
    /** @readonly */
    this.url = origin + pathname.replace(/\/+$/, "");
    /** Keep it, to be the same player next time. */
    this.token = token;
    this.#patienceMs = patienceMs;
  }

  /**
   * Any route of the API, with this client's token.
   * @param {string} method @param {string} path Such as `/v1/leaderboard?limit=5`.
   * @param {object} [body] @param {string} [idempotencyKey] By default a new one, if it needs one.
   * @returns {Promise<any>}
   */
  async request(method, path, body, idempotencyKey) {
    const giveUpAt = performance.now() + this.#patienceMs;
    const route = path.replace(/^\/v1(?=\/)/, "");
    const key = idempotencyKey ?? keyFor(method, route.replace(/^\/admin/, ""));
    for (;;) {
      try {
        return await request(this.url, method, route, { body, token: this.token, key });
      } catch (error) {
        if (!isPassing(error)) throw error;
        const waitMs = error.retryAfterMs + RETRY_MS * (0.5 + Math.random());
        if (performance.now() + waitMs > giveUpAt) throw error;
        await new Promise((resolve) => setTimeout(resolve, waitMs));
      }
    }
  }
}

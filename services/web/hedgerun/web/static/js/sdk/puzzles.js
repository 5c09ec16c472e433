// Puzzles, for the player of a client.

import { path, search } from "./requests.js";

/** @import * as Api from "#schemas" */
/** @import { Requests } from "./requests.js" */

export class Puzzles {
  #client;

  /** @param {Requests} client */
  constructor(client) {
    this.#client = client;
  }

  /** One that is near your rating, and new to you.
   * @param {{variant?: string, theme?: Api.PuzzleView["themes"][number]}} [choice]
   * @returns {Promise<Api.PuzzleView>} */
  next(choice = {}) {
    return this.#client.request("GET", `/v1/puzzles/next${search(choice)}`);
  }

  daily() {
    return this.read("daily");
  }

  /** @param {string} id @returns {Promise<Api.PuzzleView>} */
  read(id) {
    return this.#client.request("GET", path`/v1/puzzles/${id}`);
  }

  /** @param {string} id @param {string[]} moves All since the puzzle's position, yours last.
   * @param {{give_up?: boolean}} [options] @returns {Promise<Api.AttemptView>} */
  attempt(id, moves, options) {
    return this.#client.request("POST", path`/v1/puzzles/${id}/attempts`, { moves, ...options });
  }

  /** Your puzzle rating, your streak and your latest first attempts.
   * @returns {Promise<Api.PuzzleRecord>} */
  record() {
    return this.#client.request("GET", "/v1/players/me/puzzles");
  }

  /** Those of a finished game of yours, as puzzles that only you can open.
   * @param {string} game @returns {Promise<Api.PuzzleView[]>} */
  async missedWins(game) {
    return (await this.#client.request("GET", path`/v1/games/${game}/puzzles`)).puzzles;
  }
}

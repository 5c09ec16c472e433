// The routes of tournaments, as `client.tournaments`.

import { search } from "./requests.js";

/** @import * as Api from "#schemas" */
/** @import { Client } from "./client.js" */

/** @param {string} id @param {string[]} more */
const pathOf = (id, ...more) =>
  `/v1/tournaments/${[id, ...more].map(encodeURIComponent).join("/")}`;

export class Tournaments {
  #client;

  /** @param {Client} client */
  constructor(client) {
    this.#client = client;
  }

  /** Organise one. You play only if you also join it.
   * @param {Api.NewTournament} plan @returns {Promise<Api.TournamentView>} */
  create(plan) {
    return this.#client.request("POST", "/v1/tournaments", plan);
  }

  /** @param {string} id @param {{top?: number}} [query] `top` cuts `standings` and `playing`.
   * @returns {Promise<Api.TournamentView>} */
  read(id, query = {}) {
    return this.#client.request("GET", pathOf(id) + search(query));
  }

  /** Those that you have organised or joined, the newest first.
   * @param {{before?: string, limit?: number}} [query] @returns {Promise<Api.OwnTournaments>} */
  own(query = {}) {
    return this.#client.request("GET", `/v1/tournaments${search(query)}`);
  }

  /** Also to come back. @param {string} id @param {string} [name] For this tournament only.
   * @returns {Promise<Api.TournamentView>} */
  join(id, name) {
    return this.#client.request("POST", pathOf(id, "join"), { name });
  }

  /** @param {string} id @returns {Promise<Api.TournamentView>} */
  withdraw(id) {
    return this.#client.request("POST", pathOf(id, "withdraw"));
  }

  /** Stay online, and get the id of each of your games once, until the tournament is over.
   * @param {string} id @returns {AsyncGenerator<string, void>} */
  async *games(id) {
    const listening = new AbortController();
    let [given, wake] = ["", () => {}];
    // A token that the socket refuses fails the next read too.
    this.#client
      .listen(({ type }) => type === "matched" && wake(), listening.signal)
      .catch(() => {});
    try {
      for (;;) {
        const matched = new Promise((resolve) => {
          wake = () => resolve(null);
        });
        const { status, you, poll_ms } = await this.read(id, { top: 0 });
        if (status === "over") return;
        if (you?.game && you.game !== given && (await this.#exists(you.game))) {
          given = you.game;
          yield given;
        } else {
          const timer = setTimeout(wake, poll_ms);
          await matched.finally(() => clearTimeout(timer));
        }
      }
    } finally {
      listening.abort();
    }
  }

  /** @param {string} id @returns {Promise<Api.TournamentView>} */
  start(id) {
    return this.#client.request("POST", pathOf(id, "start"));
  }

  /** @param {string} id @param {number} round As you read it, so that a repeat starts no second one.
   * @returns {Promise<Api.TournamentView>} */
  nextRound(id, round) {
    return this.#client.request("POST", pathOf(id, "next-round"), { round });
  }

  /** @param {string} id @returns {Promise<Api.TournamentView>} */
  end(id) {
    return this.#client.request("POST", pathOf(id, "end"));
  }

  /** @param {string} id @param {string} player @returns {Promise<Api.TournamentView>} */
  remove(id, player) {
    return this.#client.request("DELETE", pathOf(id, "players", player));
  }

  /** End a game, or correct its points.
   * @param {string} id @param {string} game @param {number[]} places By seat, from 1.
   * @returns {Promise<Api.TournamentView>} */
  setPlaces(id, game, places) {
    return this.#client.request("PUT", pathOf(id, "games", game), { places });
  }

  /** @param {string} id @returns {Promise<Api.Round[]>} */
  async rounds(id) {
    return (await this.#client.request("GET", pathOf(id, "rounds"))).rounds;
  }

  /** @param {string} id @returns {Promise<string>} */
  standingsCsv(id) {
    return this.#client.request("GET", pathOf(id, "standings.csv"));
  }

  /** @param {string} id @returns {Promise<string>} */
  records(id) {
    return this.#client.request("GET", pathOf(id, "records"));
  }

  /** Its link, as SVG. @param {string} id @returns {Promise<string>} */
  qrCode(id) {
    return this.#client.request("GET", pathOf(id, "qr.svg"));
  }

  /** A table is paired a moment before its game begins. @param {string} game */
  #exists(game) {
    return this.#client.game(game).then(Boolean, (error) => {
      if (error.code !== "unknown_game") throw error;
    });
  }
}

// The operator, or another site's server.

import { path, Requests, search } from "./requests.js";

/** @import * as Api from "#schemas" */

export class AdminClient extends Requests {
  /** @param {string} url @param {string} key The server key. Never give it to a browser.
   * @param {{patienceMs?: number}} [options] As for a `Client`. */
  constructor(url, key, { patienceMs } = {}) {
    super(url, key, patienceMs);
  }

  /** The one player of a user of your own site, with a new token.
   * @param {string} user @param {Api.UserRequest} [naming] @returns {Promise<Api.NewPlayer>} */
  user(user, naming) {
    return this.request("PUT", path`/v1/admin/users/${user}`, naming);
  }

  /** A link that opens the page as this player, once.
   * @param {string} player @param {Api.SeatLinkRequest} [where]
   * @returns {Promise<Api.SeatLink>} */
  seatLink(player, where) {
    return this.request("POST", path`/v1/admin/players/${player}/links`, where);
  }

  /** Start a game with a player's id for each seat, or null for a computer.
   * @param {Api.TableRequest} table @param {string} [idempotencyKey]
   * @returns {Promise<Api.GameView>} */
  createGame(table, idempotencyKey) {
    return this.request("POST", "/v1/admin/games", table, idempotencyKey);
  }

  /** @param {{after?: string | null, limit?: number}} [page] @returns {Promise<Api.GamePage>} */
  games(page = {}) {
    return this.request("GET", `/v1/admin/games${search(page)}`);
  }

  /** @param {string} id @returns {Promise<Api.GameView>} */
  endGame(id) {
    return this.request("POST", path`/v1/admin/games/${id}/end`);
  }

  /** @param {{after?: string | null, limit?: number}} [page]
   * @returns {Promise<Api.ResultPage>} */
  results(page = {}) {
    return this.request("GET", `/v1/admin/results${search(page)}`);
  }

  /** @param {{name?: string, banned?: boolean, after?: string | null, limit?: number}} [which]
   * @returns {Promise<Api.PlayerPage>} */
  players(which = {}) {
    return this.request("GET", `/v1/admin/players${search(which)}`);
  }

  /** @param {string} id @param {Api.PlayerChange} change @returns {Promise<Api.AdminPlayer>} */
  changePlayer(id, change) {
    return this.request("PATCH", path`/v1/admin/players/${id}`, change);
  }

  /** @param {string} id */
  async erasePlayer(id) {
    await this.request("DELETE", path`/v1/admin/players/${id}`);
  }

  /** @param {{before?: string | null, limit?: number}} [page]
   * @returns {Promise<Api.TournamentPage>} */
  tournaments(page = {}) {
    return this.request("GET", `/v1/admin/tournaments${search(page)}`);
  }

  /** @param {string} id @returns {Promise<Api.TournamentSummary>} */
  endTournament(id) {
    return this.request("POST", path`/v1/admin/tournaments/${id}/end`);
  }

  /** @param {string} id */
  async eraseTournament(id) {
    await this.request("DELETE", path`/v1/admin/tournaments/${id}`);
  }

  /** @returns {Promise<Api.NoticeState>} */
  notice() {
    return this.request("GET", "/v1/admin/notice");
  }

  /** @param {Api.NoticeRequest} notice @returns {Promise<Api.NoticeState>} */
  putNotice(notice) {
    return this.request("PUT", "/v1/admin/notice", notice);
  }

  async removeNotice() {
    await this.request("DELETE", "/v1/admin/notice");
  }
}

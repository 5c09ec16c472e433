// The part of `Client` for players, their devices and their results.

import { Refusal } from "./http.js";
import { path, Requests, search } from "./requests.js";

/** @import * as Api from "#schemas" */

export class PlayerCalls extends Requests {
  /** Become a new player.
   * @param {Api.SignUp} [player] @returns {Promise<Api.NewPlayer>} */
  async signUp(player = {}) {
    const created = await this.request("POST", "/v1/players", player);
    this.token = created.token;
    return created;
  }

  /** Become the player whose link or recovery code this is.
   * @param {string} code @returns {Promise<Api.NewPlayer>} */
  async signIn(code) {
    const player = await this.request("POST", "/v1/tokens", { code });
    this.token = player.token;
    return player;
  }

  /** Whose link or recovery code this is. It stays unused.
   * @param {string} code @returns {Promise<Api.CodeOwner>} */
  checkCode(code) {
    return this.request("POST", "/v1/tokens/check", { code });
  }

  /** @returns {Promise<Api.Profile>} */
  me() {
    return this.request("GET", "/v1/players/me");
  }

  /** @param {string} name @returns {Promise<Api.Profile>} */
  rename(name) {
    return this.request("PATCH", "/v1/players/me", { name });
  }

  /** Erase this player, for good. */
  async erase() {
    await this.request("DELETE", "/v1/players/me");
  }

  /** All this player's finished games, as records.
   * @returns {Promise<string>} */
  exportGames() {
    return this.request("GET", "/v1/players/me/export");
  }

  /** @returns {Promise<Api.Account>} */
  exportAccount() {
    return this.request("GET", "/v1/players/me/export/account");
  }

  /** @param {string} id @returns {Promise<Api.PublicProfile>} */
  player(id) {
    return this.request("GET", path`/v1/players/${id}`);
  }

  /** @param {string} id
   * @param {{before?: string | null, limit?: number, hosted?: boolean}} [page]
   * @returns {Promise<Api.History>} */
  history(id, page = {}) {
    return this.request("GET", path`/v1/players/${id}/games` + search(page));
  }

  /** @param {string} id @returns {Promise<Api.Statistics>} */
  statistics(id) {
    return this.request("GET", path`/v1/players/${id}/statistics`);
  }

  /** @param {{variant?: string, speed?: Api.GameView["speed"], programs?: boolean, limit?: number}} [which]
   * @returns {Promise<Api.Leader[]>} */
  async leaderboard(which = {}) {
    return (await this.request("GET", `/v1/leaderboard${search(which)}`)).players;
  }

  /** @returns {Promise<Api.DeviceList>} */
  devices() {
    return this.request("GET", "/v1/players/me/devices");
  }

  /** @param {string} id @param {{revision?: string}} [expected] */
  async removeDevice(id, expected = {}) {
    await this.request("DELETE", path`/v1/players/me/devices/${id}` + search(expected));
  }

  /** @returns {Promise<Api.Link>} */
  newLink() {
    return this.request("POST", "/v1/players/me/links");
  }

  /** @param {Api.RecoveryRequest} [expected] @returns {Promise<Api.RecoveryCode>} */
  async newRecoveryCode(expected) {
    for (;;) {
      // With no revision, a try that reached the server late would replace the code given.
      const revision = expected?.revision ?? (await this.devices()).revision;
      try {
        return await this.request("POST", "/v1/players/me/recovery", { revision });
      } catch (error) {
        const hasChanged = error instanceof Refusal && error.code === "changed";
        if (expected?.revision || !hasChanged) throw error;
      }
    }
  }

  /** In a page on the server's own origin: keep a cookie that can replace a lost token. */
  async setCookie() {
    await this.request("POST", "/v1/tokens/cookie");
  }

  async dropCookie() {
    await this.request("DELETE", "/v1/tokens/cookie");
  }

  /** What that cookie gives.
   * @returns {Promise<Api.Renewal>} */
  renewToken() {
    return this.request("POST", "/v1/tokens/renewal");
  }

  /** @returns {Promise<string>} */
  async pushKey() {
    return (await this.request("GET", "/v1/push")).key;
  }

  /** @param {Api.PushSubscription} subscription */
  async subscribe(subscription) {
    await this.request("PUT", "/v1/players/me/push", subscription);
  }

  async unsubscribe() {
    await this.request("DELETE", "/v1/players/me/push");
  }
}

// The part of `Client` for finding people: the queue, rooms, challenges, follows and blocks.

import { GameCalls } from "./game-calls.js";
import { path } from "./requests.js";

/** @import * as Api from "#schemas" */

export class MeetingCalls extends GameCalls {
  /** @param {Api.QueueRequest} [wish] @returns {Promise<Api.TicketView>} */
  queue(wish) {
    return this.request("POST", "/v1/queue", wish);
  }

  /** @returns {Promise<Api.TicketView>} */
  ticket() {
    return this.request("GET", "/v1/queue");
  }

  /** @returns {Promise<Api.TicketView>} */
  leaveQueue() {
    return this.request("DELETE", "/v1/queue");
  }

  /** Or with `rematch_of`, ask to play again.
   * @param {Api.NewRoom} [setup] @returns {Promise<Api.RoomView>} */
  openRoom(setup) {
    return this.request("POST", "/v1/rooms", setup);
  }

  /** @returns {Promise<Api.RoomView[]>} */
  async rooms() {
    return (await this.request("GET", "/v1/rooms")).rooms;
  }

  /** @param {string} code @returns {Promise<Api.RoomView>} */
  room(code) {
    return this.request("GET", path`/v1/rooms/${code}`);
  }

  /** As SVG.
   * @param {string} code @returns {Promise<string>} */
  roomQrCode(code) {
    return this.request("GET", path`/v1/rooms/${code}/qr.svg`);
  }

  /** @param {string} code @param {Api.Naming} [naming] @returns {Promise<Api.RoomView>} */
  joinRoom(code, naming) {
    return this.request("POST", path`/v1/rooms/${code}/join`, naming);
  }

  /** @param {string} code @returns {Promise<Api.RoomView>} */
  startRoom(code) {
    return this.request("POST", path`/v1/rooms/${code}/start`);
  }

  /** Lock an open room, choose how it starts, or allow hints, as its host.
   * @param {string} code @param {Api.RoomChange} change @returns {Promise<Api.RoomView>} */
  changeRoom(code, change) {
    return this.request("PATCH", path`/v1/rooms/${code}`, change);
  }

  /** @param {string} code @param {Api.LeavingRoom} [expected] @returns {Promise<Api.RoomView>} */
  leaveRoom(code, expected) {
    return this.request("POST", path`/v1/rooms/${code}/leave`, expected);
  }

  /** @param {string} code @param {string} player @returns {Promise<Api.RoomView>} */
  removeMember(code, player) {
    return this.request("DELETE", path`/v1/rooms/${code}/members/${player}`);
  }

  /** @returns {Promise<Api.LobbyView>} */
  lobby() {
    return this.request("GET", "/v1/lobby");
  }

  /** Offer a game to the player `to`, or to anyone with its `url`, or with `listed` to all.
   * @param {Api.NewChallenge} offer @returns {Promise<Api.ChallengeView>} */
  challenge(offer) {
    return this.request("POST", "/v1/challenges", offer);
  }

  /** @returns {Promise<Api.OpenChallenges>} */
  challenges() {
    return this.request("GET", "/v1/challenges");
  }

  /** @param {string} id @returns {Promise<Api.ChallengeView>} */
  readChallenge(id) {
    return this.request("GET", path`/v1/challenges/${id}`);
  }

  /** @param {string} id @returns {Promise<Api.ChallengeView>} */
  accept(id) {
    return this.request("POST", path`/v1/challenges/${id}/accept`);
  }

  /** @param {string} id @returns {Promise<Api.ChallengeView>} */
  decline(id) {
    return this.request("POST", path`/v1/challenges/${id}/decline`);
  }

  /** @param {string} id @returns {Promise<Api.ChallengeView>} */
  cancel(id) {
    return this.request("DELETE", path`/v1/challenges/${id}`);
  }

  /** Whom you follow, have blocked, or have played lately.
   * @param {"follows" | "blocks" | "opponents"} list @returns {Promise<Api.PublicProfile[]>} */
  async people(list) {
    return (await this.request("GET", `/v1/players/me/${list}`)).players;
  }

  /** Your score against a player, and whether you follow or have blocked them.
   * @param {string} player @returns {Promise<Api.Relation>} */
  relation(player) {
    return this.request("GET", path`/v1/players/me/opponents/${player}`);
  }

  /** @param {string} player */
  async followPlayer(player) {
    await this.request("PUT", path`/v1/players/me/follows/${player}`);
  }

  /** @param {string} player */
  async unfollowPlayer(player) {
    await this.request("DELETE", path`/v1/players/me/follows/${player}`);
  }

  /** @param {string} player */
  async block(player) {
    await this.request("PUT", path`/v1/players/me/blocks/${player}`);
  }

  /** @param {string} player */
  async unblock(player) {
    await this.request("DELETE", path`/v1/players/me/blocks/${player}`);
  }
}

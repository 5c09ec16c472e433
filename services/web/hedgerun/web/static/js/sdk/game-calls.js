// The part of `Client` for games, positions and the engine's help.

import { PlayerCalls } from "./player-calls.js";
import { path, search } from "./requests.js";

/** @import * as Api from "#schemas" */

export class GameCalls extends PlayerCalls {
  /** A game against computers, or on one device.
   * @param {Api.NewGame} setup @returns {Promise<Api.GameView>} */
  createGame(setup) {
    return this.request("POST", "/v1/games", setup);
  }

  /** @param {string} id @returns {Promise<Api.GameView>} */
  game(id) {
    return this.request("GET", path`/v1/games/${id}`);
  }

  /** @returns {Promise<Api.LiveGames>} */
  liveGames() {
    return this.request("GET", "/v1/players/me/playing");
  }

  /** Live games that anyone may watch.
   * @param {{variant?: string, limit?: number}} [which] @returns {Promise<Api.ListedGame[]>} */
  async listedGames(which = {}) {
    return (await this.request("GET", `/v1/games${search(which)}`)).games;
  }

  /** @param {string} id @param {number} ply @param {string} move @returns {Promise<Api.Moved>} */
  move(id, ply, move) {
    return this.request("POST", path`/v1/games/${id}/moves`, { ply, move });
  }

  /** The game before your last move, under a new id. `ply` is the game's ply now.
   * @param {string} id @param {number} ply @returns {Promise<Api.GameView>} */
  takeBack(id, ply) {
    return this.request("POST", path`/v1/games/${id}/takeback`, { ply });
  }

  /** @param {string} id @param {Api.LeavingRequest} [expected]
   * @returns {Promise<Api.GameView>} */
  leave(id, expected) {
    return this.request("POST", path`/v1/games/${id}/leave`, expected);
  }

  /** Lose a game of two, or give up a seat in a larger one. The player stays for Play again.
   * @param {string} id @param {Api.LeavingRequest} [expected] @returns {Promise<Api.GameView>} */
  resign(id, expected) {
    return this.request("POST", path`/v1/games/${id}/resign`, expected);
  }

  /** End a game with no winner, as the host of its room.
   * @param {string} id @returns {Promise<Api.GameView>} */
  endGame(id) {
    return this.request("POST", path`/v1/games/${id}/end`);
  }

  /** Offer a draw, or accept the opponent's offer.
   * @param {string} id @returns {Promise<Api.GameView>} */
  offerDraw(id) {
    return this.request("POST", path`/v1/games/${id}/draw`);
  }

  /** It is refused if the offer no longer stands.
   * @param {string} id @returns {Promise<Api.GameView>} */
  acceptDraw(id) {
    return this.request("POST", path`/v1/games/${id}/draw`, { accept: true });
  }

  /** Decline the opponent's offer, or withdraw this player's own.
   * @param {string} id @returns {Promise<Api.GameView>} */
  declineDraw(id) {
    return this.request("DELETE", path`/v1/games/${id}/draw`);
  }

  /** Take your seat back from a computer.
   * @param {string} id @returns {Promise<Api.GameView>} */
  reclaim(id) {
    return this.request("POST", path`/v1/games/${id}/reclaim`);
  }

  /** @param {string} id @param {{after?: number}} [which]
   * @returns {Promise<Api.Events["events"]>} */
  async events(id, which = {}) {
    return (await this.request("GET", path`/v1/games/${id}/events` + search(which))).events;
  }

  /** @param {string} id @returns {Promise<string>} */
  record(id) {
    return this.request("GET", path`/v1/games/${id}/record`);
  }

  /** @returns {Promise<Api.VariantView[]>} */
  async variants() {
    return (await this.request("GET", "/v1/variants")).variants;
  }

  /** The position after some moves, with its legal moves, distances and routes.
   * @param {Omit<Api.PositionRequest, "all">} source @returns {Promise<Api.LastPosition>} */
  position(source) {
    return this.request("POST", "/v1/positions", source);
  }

  /** The position after each of the moves.
   * @param {Omit<Api.PositionRequest, "all">} source @returns {Promise<Api.Positions>} */
  positions(source) {
    return this.request("POST", "/v1/positions", { ...source, all: true });
  }

  /** How a file of records is encoded.
   * @param {Api.FileHead} head @returns {Promise<Api.Encoding>} */
  encoding(head) {
    return this.request("POST", "/v1/encodings", head);
  }

  /** @param {Api.HintRequest} source @returns {Promise<Api.Hint>} */
  hint(source) {
    return this.request("POST", "/v1/hints", source);
  }

  /** @param {Api.AnalysisRequest} source @returns {Promise<Api.Analysis>} */
  analyse(source) {
    return this.request("POST", "/v1/analyses", source);
  }

  /** The plies that are done so far.
   * @param {string} id @returns {Promise<Api.Analysis>} */
  analysis(id) {
    return this.request("GET", path`/v1/analyses/${id}`);
  }

  /** The operator's notice.
   * @returns {Promise<Api.NoticeState>} */
  notice() {
    return this.request("GET", "/v1/notice");
  }
}

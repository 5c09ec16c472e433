// One player of one server, or a spectator.

import { Feed } from "./feed.js";
import { isPassing, keyFor, Refusal, request } from "./http.js";
import { Socket } from "./socket.js";

/** @import * as Api from "#schemas" */
/** @import { Listener } from "./feed.js" */
/** @import { Access, Message } from "./socket.js" */

const RETRY_MS = 500;

/** @param {string} id */
const challengePath = (id) => `/v1/challenges/${encodeURIComponent(id)}`;

/** @param {string} list @param {string} player */
const personPath = (list, player) => `/v1/players/me/${list}/${encodeURIComponent(player)}`;

export class Client {
  /** @type {Access} */
  #access;
  #patienceMs;

  /**
   * @param {string} url Such as `https://example.org/games`.
   * @param {{token?: string, patienceMs?: number}} [options] For so long, a request is sent again
   *   while the server is away or busy.
   */
  constructor(url, { token, patienceMs = 30_000 } = {}) {
    const { protocol, origin, pathname } = new URL(url);
    if (!["http:", "https:"].includes(protocol)) {
      throw new TypeError(`A server's address starts with http:// or https://, unlike ${url}.`);
    }
    /** Keep it, to be the same player next time. */
    this.token = token;
    this.#access = { url: origin + pathname.replace(/\/+$/, ""), token: () => this.token };
    this.#patienceMs = patienceMs;
  }

  /**
   * Any route of the API, with this client's token.
   * @param {string} method @param {string} path Such as `/v1/leaderboard?limit=5`.
   * @param {object} [body] @returns {Promise<any>}
   */
  async request(method, path, body) {
    const giveUpAt = performance.now() + this.#patienceMs;
    const route = path.replace(/^\/v1(?=\/)/, "");
    const key = keyFor(method, route);
    for (;;) {
      try {
        return await request(this.#access.url, method, route, { body, token: this.token, key });
      } catch (error) {
        if (!isPassing(error)) throw error;
        const waitMs = error.retryAfterMs + RETRY_MS * (0.5 + Math.random());
        if (performance.now() + waitMs > giveUpAt) throw error;
        await new Promise((resolve) => setTimeout(resolve, waitMs));
      }
    }
  }

  /** Become a new player.
   * @param {Api.SignUp} [player] @returns {Promise<Api.NewPlayer>} */
  async signUp(player = {}) {
    const created = await this.request("POST", "/v1/players", player);
    this.token = created.token;
    return created;
  }

  /** A game against computers, or on one device.
   * @param {Api.NewGame} setup @returns {Promise<Api.GameView>} */
  createGame(setup) {
    return this.request("POST", "/v1/games", setup);
  }

  /** @param {string} id @returns {Promise<Api.GameView>} */
  game(id) {
    return this.request("GET", `/v1/games/${encodeURIComponent(id)}`);
  }

  /** Lose a game of two, or give up a seat in a larger one. The player stays for Play again.
   * @param {string} id @param {Api.LeavingRequest} [expected] @returns {Promise<Api.GameView>} */
  resign(id, expected) {
    return this.request("POST", `/v1/games/${encodeURIComponent(id)}/resign`, expected);
  }

  /** End a game with no winner, as the host of its room.
   * @param {string} id @returns {Promise<Api.GameView>} */
  endGame(id) {
    return this.request("POST", `/v1/games/${encodeURIComponent(id)}/end`);
  }

  /** Lock an open room, choose how it starts, or allow hints, as its host.
   * @param {string} code @param {Api.RoomChange} change @returns {Promise<Api.RoomView>} */
  changeRoom(code, change) {
    return this.request("PATCH", `/v1/rooms/${encodeURIComponent(code)}`, change);
  }

  /** Offer a draw, or accept the opponent's offer.
   * @param {string} id @returns {Promise<Api.GameView>} */
  offerDraw(id) {
    return this.request("POST", `/v1/games/${encodeURIComponent(id)}/draw`);
  }

  /** Decline the opponent's offer, or withdraw this player's own.
   * @param {string} id @returns {Promise<Api.GameView>} */
  declineDraw(id) {
    return this.request("DELETE", `/v1/games/${encodeURIComponent(id)}/draw`);
  }

  /** The position after some moves, with its legal moves, distances and routes.
   * @param {Omit<Api.PositionRequest, "all">} source @returns {Promise<Api.LastPosition>} */
  position(source) {
    return this.request("POST", "/v1/positions", source);
  }

  /** Queue, and wait for a seat.
   * @param {Api.QueueRequest["variant"]} [variant]
   * @param {Omit<Api.QueueRequest, "variant">} [options]
   * @returns {Promise<string>} The game's id. */
  quickMatch(variant, options = {}) {
    const waiting = new AbortController();
    /** @type {Promise<string>} */
    const match = new Promise((resolve, reject) => {
      /** @param {Api.TicketView} ticket */
      const read = ({ game }) => game && resolve(game);
      const ask = () =>
        this.request("POST", "/v1/queue", { variant, ...options }).then(read, reject);
      this.listen((message) => {
        // Asking again keeps the place, and tells of a match that was made during an outage.
        if (message.type === "welcome") ask();
        // It may be for a room, so the ticket decides.
        if (message.type === "matched") this.request("GET", "/v1/queue").then(read, reject);
      }, waiting.signal).catch(reject);
      ask(); // so that a wrong address fails here, and is not dialled for ever
    });
    return match.finally(() => waiting.abort());
  }

  /** @returns {Promise<Api.LobbyView>} */
  lobby() {
    return this.request("GET", "/v1/lobby");
  }

  /** Hear of the lobby now and at each change.
   * @param {(lobby: Api.LobbyView) => void} onLobby @param {AbortSignal} signal Ends it.
   * @returns {Promise<void>} Fails with a `Refusal` if the token is refused. */
  watchLobby(onLobby, signal) {
    return this.#connect(signal, (message, socket) => {
      if (message.type === "welcome") socket.send({ type: "watch_lobby" });
      if (message.type === "lobby") onLobby(message.lobby);
    });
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
    return this.request("GET", challengePath(id));
  }

  /** @param {string} id @returns {Promise<Api.ChallengeView>} */
  accept(id) {
    return this.request("POST", `${challengePath(id)}/accept`);
  }

  /** @param {string} id @returns {Promise<Api.ChallengeView>} */
  decline(id) {
    return this.request("POST", `${challengePath(id)}/decline`);
  }

  /** @param {string} id @returns {Promise<Api.ChallengeView>} */
  cancel(id) {
    return this.request("DELETE", challengePath(id));
  }

  /** Stay online, which lets others accept, until your challenge closes.
   * @param {string} id @returns {Promise<Api.ChallengeView>} With a `game` if it was accepted. */
  answerTo(id) {
    const waiting = new AbortController();
    /** @type {Promise<Api.ChallengeView>} */
    const answer = new Promise((resolve, reject) => {
      /** @param {Api.ChallengeView} challenge */
      const read = (challenge) => challenge.status !== "open" && resolve(challenge);
      const ask = () => this.readChallenge(id).then(read, reject);
      this.listen((message) => {
        if (message.type === "welcome") ask();
        if (message.type === "challenge" && message.challenge.id === id) read(message.challenge);
      }, waiting.signal).catch(reject);
      ask(); // so that a wrong address fails here, and is not dialled for ever
    });
    return answer.finally(() => waiting.abort());
  }

  /** Whom you follow, have blocked, or have played lately.
   * @param {"follows" | "blocks" | "opponents"} list @returns {Promise<Api.PublicProfile[]>} */
  async people(list) {
    return (await this.request("GET", `/v1/players/me/${list}`)).players;
  }

  /** Your score against a player, and whether you follow or have blocked them.
   * @param {string} player @returns {Promise<Api.Relation>} */
  relation(player) {
    return this.request("GET", personPath("opponents", player));
  }

  /** @param {string} player */
  async followPlayer(player) {
    await this.request("PUT", personPath("follows", player));
  }

  /** @param {string} player */
  async unfollowPlayer(player) {
    await this.request("DELETE", personPath("follows", player));
  }

  /** @param {string} player */
  async block(player) {
    await this.request("PUT", personPath("blocks", player));
  }

  /** @param {string} player */
  async unblock(player) {
    await this.request("DELETE", personPath("blocks", player));
  }

  /** Watch a game, and play any seats that this player has in it.
   * @param {string} id @param {Listener} [listener] */
  async follow(id, listener = {}) {
    return new Feed(this.#access, await this.game(id), listener);
  }

  /**
   * Hear what is sent to this player outside a game, such as `matched`, `challenge` and `room`.
   * @param {(message: Message) => void} onMessage @param {AbortSignal} signal Ends it.
   * @returns {Promise<void>} Fails with a `Refusal` if the token is refused.
   */
  listen(onMessage, signal) {
    return this.#connect(signal, (message) => onMessage(message));
  }

  /** @param {AbortSignal} signal @param {(message: Message, socket: Socket) => void} hear
   * @returns {Promise<void>} */
  #connect(signal, hear) {
    return new Promise((resolve, reject) => {
      if (signal.aborted) resolve();
      signal.addEventListener("abort", () => resolve());
      const socket = new Socket(this.#access, signal, {
        onMessage(message) {
          if (message.type === "error") reject(new Refusal(message));
          else if (message.type !== "ok" && message.type !== "pong") hear(message, socket);
        },
      });
    });
  }
}

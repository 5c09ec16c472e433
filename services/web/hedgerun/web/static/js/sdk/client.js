// One player of one server, or a spectator.

import { Feed } from "./feed.js";
import { Refusal } from "./http.js";
import { MeetingCalls } from "./meeting-calls.js";
import { Puzzles } from "./puzzles.js";
import { LOBBY, SharedSockets } from "./sharing.js";
import { Tournaments } from "./tournaments.js";

/** @import * as Api from "#schemas" */
/** @import { Listener } from "./feed.js" */
/** @import { Message } from "./socket.js" */

/** The calls that are one request each are in the classes that it extends. */
export class Client extends MeetingCalls {
  #access = { url: this.url, token: () => this.token };
  #sockets = new SharedSockets(this.#access);
  puzzles = new Puzzles(this);
  tournaments = new Tournaments(this);

  /**
   * @param {string} url Such as `https://example.org/games`.
   * @param {{token?: string, patienceMs?: number}} [options] For so long, a request is sent again
   *   while the server is away or busy.
   */
  constructor(url, { token, patienceMs } = {}) {
    super(url, token, patienceMs);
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
      const ask = () => this.queue({ variant, ...options }).then(read, reject);
      this.listen((message) => {
        // Asking again keeps the place, and tells of a match that was made during an outage.
        if (message.type === "welcome") ask();
        // It may be for a room, so the ticket decides.
        if (message.type === "matched") this.ticket().then(read, reject);
      }, waiting.signal).catch(reject);
      ask(); // so that a wrong address fails here, and is not dialled for ever
    });
    return match.finally(() => waiting.abort());
  }

  /** Hear of the lobby now and at each change.
   * @param {(lobby: Api.LobbyView) => void} onLobby @param {AbortSignal} signal Ends it.
   * @returns {Promise<void>} Fails with a `Refusal` if the token is refused. */
  watchLobby(onLobby, signal) {
    return this.#connect(LOBBY, signal, (message, send) => {
      if (message.type === "welcome") send({ type: "watch_lobby" });
      if (message.type === "lobby") onLobby(message.lobby);
    });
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

  /** Watch a game, and play any seats that this player has in it.
   * @param {string} id @param {Listener} [listener] */
  async follow(id, listener = {}) {
    const game = await this.game(id);
    return new Feed(this.#access, game, listener, (_, ...rest) =>
      this.#sockets.open(game.id, ...rest),
    );
  }

  /**
   * Hear what is sent to this player outside a game, such as `matched`, `challenge` and `room`.
   * @param {(message: Message) => void} onMessage @param {AbortSignal} signal Ends it.
   * @returns {Promise<void>} Fails with a `Refusal` if the token is refused.
   */
  listen(onMessage, signal) {
    return this.#connect(undefined, signal, (message) => onMessage(message));
  }

  /** @param {string | undefined} topic @param {AbortSignal} signal
   * @param {(message: Message, send: (message: object) => void) => void} hear
   * @returns {Promise<void>} */
  #connect(topic, signal, hear) {
    return new Promise((resolve, reject) => {
      if (signal.aborted) resolve();
      signal.addEventListener("abort", () => resolve());
      const { send } = this.#sockets.open(topic, signal, {
        onMessage(message) {
          if (message.type === "error") reject(new Refusal(message));
          else if (message.type !== "pong") hear(message, send);
        },
      });
    });
  }
}

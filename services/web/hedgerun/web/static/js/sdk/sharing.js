// One socket for all of a client's games and listeners, as a player may have only a few.

import { Socket } from "./socket.js";

/** @import { Access, Listener, Message } from "./socket.js" */

const TOPICS_PER_SOCKET = 100; // the server's limit of watches
const TO_THE_PLAYER = ["matched", "daily_turn"]; // they name a game that need not be watched
export const LOBBY = "lobby";

/** @typedef {{topic?: string, listener: Listener, isWelcomed: boolean}} Member */

export class SharedSockets {
  /** @type {Set<SharedSocket>} */
  #sockets = new Set();
  #access;

  /** @param {Access} access */
  constructor(access) {
    this.#access = access;
  }

  /**
   * What `new Socket` gives, on a connection that others use too. A socket has one watch of each
   * game, so a second feed of the same game gets another socket, as does the 101st game.
   * @param {string | undefined} topic A game's id, or `LOBBY`.
   * @param {AbortSignal} signal @param {Listener} listener @returns {Pick<Socket, "send">}
   */
  open(topic, signal, listener) {
    if (signal.aborted) return { send() {} };
    const token = this.#access.token();
    let socket = [...this.#sockets].find((one) => one.token === token && one.hasRoomFor(topic));
    if (!socket) {
      const added = new SharedSocket(this.#access.url, token, () => this.#sockets.delete(added));
      this.#sockets.add(added);
      socket = added;
    }
    return socket.join({ topic, listener, isWelcomed: false }, signal);
  }
}

class SharedSocket {
  /** @type {Map<string, Member>} By the number that ends the id of each message that it sends. */
  #members = new Map();
  #joined = 0;
  /** @type {Message[]} What a connection began with, for those who join it later. */
  #greetings = [];
  #isLost = false;
  #closing = new AbortController();
  #socket;

  /** @param {string} url @param {string | undefined} token @param {() => void} onClosed */
  constructor(url, token, onClosed) {
    this.token = token;
    this.#closing.signal.addEventListener("abort", onClosed);
    this.#socket = new Socket({ url, token: () => token }, this.#closing.signal, {
      onMessage: (message) => this.#receive(message),
      onLost: (lost) => this.#noteConnection(lost),
    });
  }

  /** @param {string | undefined} topic */
  hasRoomFor(topic) {
    const topics = [...this.#members.values()].flatMap((member) => member.topic ?? []);
    return !topic || (topics.length < TOPICS_PER_SOCKET && !topics.includes(topic));
  }

  /** @param {Member} member @param {AbortSignal} signal @returns {Pick<Socket, "send">} */
  join(member, signal) {
    const number = String(++this.#joined);
    this.#members.set(number, member);
    signal.addEventListener("abort", () => this.#leave(number, member));
    queueMicrotask(() => {
      if (signal.aborted || member.isWelcomed) return;
      if (this.#isLost) member.listener.onLost?.(true);
      for (const greeting of this.#greetings) this.#tell(member, greeting);
    });
    return {
      send: (message) => {
        const id = `${"id" in message ? message.id : ""}@${number}`;
        if (member.isWelcomed && !signal.aborted) this.#socket.send({ ...message, id });
      },
    };
  }

  /** @param {string} number @param {Member} member */
  #leave(number, { topic, listener }) {
    this.#members.delete(number);
    listener.onLost?.(false);
    if (!this.#members.size) this.#closing.abort();
    else if (topic === LOBBY) this.#socket.send({ type: "unwatch_lobby" });
    else if (topic) this.#socket.send({ type: "unwatch", game: topic });
  }

  /** @param {boolean} lost */
  #noteConnection(lost) {
    this.#isLost = lost;
    this.#greetings = [];
    for (const member of this.#members.values()) member.listener.onLost?.(lost);
  }

  /** @param {Message} message */
  #receive(message) {
    if ("id" in message && message.id) {
      const [id, number] = String(message.id).split("@");
      const sender = this.#members.get(number);
      if (message.type === "error") sender?.listener.onMessage({ ...message, id: id || null });
      return;
    }
    const topic = topicOf(message);
    if (message.type === "welcome") this.#greetings = [message];
    if (message.type === "notice") this.#greetings[1] = message;
    if (message.type === "error" && !topic) this.#closing.abort(); // the token is refused
    for (const [number, member] of [...this.#members]) {
      const isFor = !topic || topic === member.topic;
      if (isFor && this.#members.has(number)) this.#tell(member, message);
    }
  }

  /** @param {Member} member @param {Message} message */
  #tell(member, message) {
    member.isWelcomed ||= message.type === "welcome";
    member.listener.onMessage(message);
  }
}

/** @param {Message} message */
function topicOf(message) {
  if (message.type === "lobby") return LOBBY;
  if (message.type === "snapshot") return message.game.id;
  return "game" in message && !TO_THE_PLAYER.includes(message.type) ? message.game : undefined;
}

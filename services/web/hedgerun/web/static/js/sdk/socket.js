// A WebSocket that notices silence, and keeps coming back.

import { isServerUp, PASSING_FAULTS } from "./http.js";

/** @import { ServerMessage } from "#schemas" */
/** @typedef {ServerMessage} Message */

export const PHRASE_ID = "phrase";
const PING_EVERY_MS = 2_500;
const ANSWER_WITHIN_MS = 5_000;
const FIRST_RETRY_MS = 400;
const LONGEST_RETRY_MS = 5_000;

/**
 * Which server to reach, and as whom.
 * @typedef {object} Access
 * @property {string} url
 * @property {() => string | undefined} token Asked at each attempt.
 * @property {(refused: string, cause?: string) => unknown} [replaceToken] Without it, a refused
 *   token ends the socket, and the listener gets the error.
 */

/**
 * @typedef {object} Listener
 * @property {(message: Message) => void} onMessage Each connection begins with a `welcome`:
 *   the moment to ask again for whatever was missed.
 * @property {(lost: boolean) => void} [onLost]
 */

export class Socket {
  /** @type {WebSocket | null} */
  #wire = null;
  /** @type {AbortController | null} */
  #poll = null;
  #access;
  #listener;
  /** @type {string | undefined} */
  #token;
  #welcomed = false;
  #failures = 0;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer; // the one thing awaited: the next ping, an answer, or the next attempt
  #awaitsAnswer = false;

  /** @param {Access} access @param {AbortSignal} signal Closes the socket for good.
   * @param {Listener} listener */
  constructor(access, signal, listener) {
    this.#access = access;
    this.#listener = listener;
    if (signal.aborted) return;
    signal.addEventListener("abort", () => {
      this.#hangUp();
      listener.onLost?.(false);
    });
    const retryNow = () => this.#wire ?? this.#redial();
    globalThis.addEventListener?.("online", retryNow, { signal });
    globalThis.addEventListener?.("offline", () => this.#lose(), { signal });
    globalThis.document?.addEventListener("visibilitychange", retryNow, { signal });
    this.#dial();
  }

  /** Send a message, or drop it while there is no connection.
   * @param {object} message */
  send(message) {
    if (this.#welcomed) this.#wire?.send(JSON.stringify(message));
  }

  /** After each socket that fails to open, Firefox holds back the next for longer, up to a minute.
   * So none is tried until the server has answered over HTTP. */
  async #redial() {
    this.#hangUp();
    this.#poll = new AbortController();
    const { signal } = this.#poll;
    this.#expectAnswer();
    const isUp = await isServerUp(this.#access.url, signal);
    if (signal.aborted) return;
    if (isUp) this.#dial();
    else this.#lose();
  }

  #dial() {
    // Storage that is cleared during a game must not turn its player into a spectator.
    const token = this.#access.token() ?? this.#token;
    this.#token = token;
    const wire = new WebSocket(`${this.#access.url.replace("http", "ws")}/v1/ws`);
    wire.onopen = () => wire.send(JSON.stringify({ type: "hello", id: "hello", token }));
    wire.onmessage = ({ data }) => this.#receive(JSON.parse(data), token);
    wire.onclose = wire.onerror = () => this.#lose();
    this.#wire = wire;
    this.#expectAnswer();
  }

  /** @param {Message} message @param {string | undefined} token */
  #receive(message, token) {
    if (this.#awaitsAnswer) this.#schedulePing();
    if (message.type === "welcome") {
      this.#welcomed = true;
      this.#listener.onLost?.(false);
    } else if (message.type === "pong") {
      // Not at the welcome: a server that greets and then fails must still be backed off from.
      this.#failures = 0;
    } else if (message.type === "error") {
      // The hello's answer judges the token, and so does word that the device is removed.
      // A hello that came too late gets the same code, with no id, before any welcome.
      const isVerdict = this.#welcomed ? !message.id : message.id === "hello";
      const isRefused = isVerdict && message.code === "unauthorized";
      if (isRefused && token) {
        this.#token = undefined;
        if (!this.#access.replaceToken) {
          this.#hangUp();
          return this.#listener.onMessage({ ...message, id: null });
        }
        this.#access.replaceToken(token, message.cause ?? undefined);
      }
      // A new connection repeats watches and moves. A phrase is not worth one.
      const isAPhrase = String(message.id).startsWith(PHRASE_ID);
      const isWorthRepeating = PASSING_FAULTS.includes(message.code) && !isAPhrase;
      if (isRefused || !this.#welcomed || isWorthRepeating) {
        return this.#lose();
      }
    }
    this.#listener.onMessage(message);
  }

  #schedulePing() {
    this.#awaitsAnswer = false;
    this.#after(PING_EVERY_MS, () => {
      this.send({ type: "ping" });
      this.#expectAnswer();
    });
  }

  #expectAnswer() {
    this.#awaitsAnswer = true;
    this.#after(ANSWER_WITHIN_MS, () => this.#lose());
  }

  #lose() {
    this.#hangUp();
    this.#listener.onLost?.(true);
    // The jitter keeps a restarted server from meeting all of its players at once.
    const longest = Math.min(FIRST_RETRY_MS * 2 ** this.#failures++, LONGEST_RETRY_MS);
    this.#after(longest * (0.5 + Math.random() / 2), () => this.#redial());
  }

  #hangUp() {
    clearTimeout(this.#timer);
    this.#poll?.abort();
    if (this.#wire) {
      // A dead connection never finishes closing, so nothing waits for that.
      const deaf = { onopen: null, onmessage: null, onerror: null, onclose: null };
      Object.assign(this.#wire, deaf).close();
    }
    this.#wire = null;
    this.#welcomed = false;
  }

  /** @param {number} delayMs @param {() => void} action */
  #after(delayMs, action) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, delayMs);
  }
}

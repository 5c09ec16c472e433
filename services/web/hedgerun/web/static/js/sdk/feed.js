// Follows one game over a socket, through lost connections and restarts of the server.

import { Clock } from "./clock.js";
import { Refusal, request } from "./http.js";
import { PHRASE_ID, Socket } from "./socket.js";
import { after, gameIn, isToMove } from "./state.js";

/** @import { ErrorMessage, Events, GameView, Presence, Prompt, Said } from "#schemas" */
/** @import { Access, Message } from "./socket.js" */
/** @import { Game, Happening } from "./state.js" */

/**
 * @typedef {object} Listener
 * @property {() => void} [onChange] Anything that the feed holds has changed.
 * @property {(event: Happening) => void} [onHappening] Once for each, in order.
 * @property {(message: Message) => void} [onMessage] Each message, before it takes effect.
 * @property {(said: Said) => void} [onPhrase] A seat has said a set phrase.
 * @property {(refusal: Refusal) => void} [onPhraseRefused] One of this player's was refused.
 * @property {(refusal: Refusal) => void} [onFailure] The game cannot be watched any more.
 * @property {boolean} [prompts] False if the caller has the rules, which saves the server work.
 *   Then `prompt` stays null, and `turns` gives nothing.
 * @property {AbortSignal} [signal] Closes the feed.
 */

/** @typedef {(...args: ConstructorParameters<typeof Socket>) => Pick<Socket, "send">} Connect */

const CLOSED = { code: "closed", detail: "The feed was closed before the move was confirmed." };

export class Feed {
  /** @type {Game} */
  game;
  /** @type {string | null} Null for a spectator with no token. */
  player = null;
  /** @type {Happening[]} Since the feed began, or since its last snapshot. */
  log = [];
  /** @type {{id: string, ply: number, move: string} | null} Sent, and not yet answered. */
  pending = null;
  isCutOff = false;
  /** @type {Prompt | null} */
  #prompt = null;
  /** @type {{ply: number, settle: (refusal?: Refusal) => void}[]} Each `play` under way. */
  #waiting = [];
  /** @type {Refusal | null} */
  #failure = null;
  #sent = 0;
  #isPaused = false;
  #closing = new AbortController();
  #changes = new EventTarget();
  #access;
  #socket;
  #listener;

  /** @param {Access} access @param {GameView} game @param {Listener} listener
   * @param {Connect} connect */
  constructor(access, game, listener, connect = (...args) => new Socket(...args)) {
    this.game = gameIn(game);
    this.clock = Clock.of(game);
    this.#access = access;
    this.#listener = listener;
    if (listener.signal?.aborted) this.close();
    listener.signal?.addEventListener("abort", () => this.close(), {
      signal: this.#closing.signal,
    });
    this.#socket = connect(access, this.#closing.signal, {
      onMessage: (message) => this.#receive(message),
      onLost: (lost) => this.#noteConnection(lost),
    });
  }

  /** What the player may do, when it is their move and they have not yet made it. */
  get prompt() {
    const isCurrent = this.#prompt?.ply === this.game.ply && isToMove(this.game, this.player);
    return isCurrent && !this.pending ? this.#prompt : null;
  }

  /**
   * Send a move, again after each lost connection, until its ply has been played.
   * @param {string} move
   * @param {number} [ply] The ply that it is meant for. A move for one that is past does nothing.
   * @returns {Promise<void>} Fails with a `Refusal` if the server refuses the move, or if the feed
   *   closes first.
   */
  async play(move, ply = this.game.ply) {
    if (ply < this.game.ply || this.game.result) return;
    if (this.#closing.signal.aborted) throw this.#failure ?? new Refusal(CLOSED);
    this.pending = { id: `move-${++this.#sent}`, ply, move };
    /** @type {Promise<Refusal | undefined>} */
    const outcome = new Promise((settle) => this.#waiting.push({ ply, settle }));
    this.#sendPending();
    this.#changed();
    const refusal = await outcome;
    if (refusal) throw refusal;
  }

  /** Say a set phrase. It is sent once, and not at all while there is no connection.
   * @param {Said["phrase"]} phrase */
  say(phrase) {
    this.#socket.send({ type: "say", id: PHRASE_ID, game: this.game.id, phrase });
  }

  /** The prompt of each of the player's turns. When the game or the loop ends, the feed closes.
   * @returns {AsyncGenerator<Prompt, void>} */
  async *turns() {
    /** @type {Prompt | null} */
    let given = null;
    try {
      while (!this.game.result && !this.#closing.signal.aborted) {
        const { prompt } = this;
        if (prompt && prompt !== given) {
          given = prompt;
          yield prompt;
        } else {
          await new Promise((wake) =>
            this.#changes.addEventListener("change", wake, { once: true }),
          );
        }
      }
      if (this.#failure) throw this.#failure;
    } finally {
      this.close();
    }
  }

  /** Ask for the events missed, then the clocks, the presence and any prompt. For after a sleep. */
  refresh() {
    if (this.#isPaused) return;
    const { prompts = true } = this.#listener;
    this.#socket.send({ type: "watch", game: this.game.id, after: this.game.seq, prompts });
  }

  /** Stop watching. The player then counts as away, and gets the pushes of a daily game. */
  pause() {
    this.#isPaused = true;
    this.#socket.send({ type: "unwatch", game: this.game.id });
  }

  /** Watch again, from the first event that was missed. */
  resume() {
    this.#isPaused = false;
    this.refresh();
  }

  /** Fill in the log from before the feed began. */
  async recallHistory() {
    const { log, game } = this;
    const end = log.find((event) => "seq" in event)?.seq ?? game.seq + 1;
    if (end === 1) return;
    /** @type {Events} */
    const { events } = await request(this.#access.url, "GET", `/games/${game.id}/events?after=0`);
    log.unshift(...events.filter((event) => event.seq < end));
    this.#changed();
  }

  close() {
    this.#closing.abort();
    this.#endMove(this.#failure ?? new Refusal(CLOSED));
    this.#changes.dispatchEvent(new Event("change"));
  }

  #changed() {
    this.#changes.dispatchEvent(new Event("change"));
    this.#listener.onChange?.();
  }

  /** @param {boolean} lost */
  #noteConnection(lost) {
    if (lost === this.isCutOff) return;
    this.isCutOff = lost;
    // An outage of the server costs no time. On a device that is offline, the clocks do run on.
    if (lost && globalThis.navigator?.onLine !== false) this.clock.pause();
    this.#changed();
  }

  /** Safe to repeat: the server plays one `{ply, move}` once. */
  #sendPending() {
    if (this.pending) this.#socket.send({ type: "move", game: this.game.id, ...this.pending });
  }

  /** @param {Refusal} [refusal] */
  #endMove(refusal) {
    this.pending = null;
    for (const { ply, settle } of this.#waiting.splice(0)) {
      settle(ply < this.game.ply ? undefined : refusal);
    }
  }

  /** @param {Message} message */
  #receive(message) {
    this.#listener.onMessage?.(message);
    if (message.type === "welcome") {
      this.player = message.player;
      this.refresh();
      this.#sendPending();
    } else if (message.type === "snapshot") this.#replace(message.game);
    else if (message.type === "prompt") this.#prompt = message;
    else if (message.type === "clock") this.clock = new Clock(message);
    else if (message.type === "error") this.#refused(message);
    else if (message.type === "presence") this.#notePresence(message);
    else if (message.type === "said") this.#listener.onPhrase?.(message);
    else if ("seq" in message) {
      // A watch that is being replaced may overlap the new one.
      if (message.seq === this.game.seq + 1) this.#apply(message);
    } else return;
    if (this.pending && (this.pending.ply < this.game.ply || this.game.result)) this.#endMove();
    this.#changed();
  }

  /** @param {Presence} presence */
  #notePresence(presence) {
    const { seat, connected } = presence;
    if (connected === this.game.seats[seat].connected) return;
    const hasBeenAway = this.log.some((event) => event.type === "presence" && event.seat === seat);
    const isDone = this.game.result || ["left", "out"].includes(this.game.seats[seat].state);
    // It is no news that everyone arrives at the start, or goes when they have no more to play.
    if (isDone || (connected && !hasBeenAway)) this.game = after(this.game, presence);
    else this.#apply(presence);
  }

  /** @param {Happening} event */
  #apply(event) {
    if (event.type === "moved") this.clock = new Clock(event);
    else if (event.type === "ended") this.clock = this.clock.stopped(this.game);
    this.game = after(this.game, event);
    this.log.push(event);
    this.#listener.onHappening?.(event);
  }

  /** @param {GameView} game */
  #replace(game) {
    this.game = gameIn(game);
    this.clock = Clock.of(game);
    this.log = [];
    this.#prompt = null;
  }

  /** @param {ErrorMessage} error */
  #refused(error) {
    if (!error.id) {
      this.#failure = new Refusal(error);
      this.close();
      this.#listener.onFailure?.(this.#failure);
    } else if (error.id === PHRASE_ID) {
      this.#listener.onPhraseRefused?.(new Refusal(error));
    } else if (error.id === this.pending?.id) {
      this.#prompt &&= { ...this.#prompt }; // so that `turns` asks again
      this.#endMove(new Refusal(error));
    }
  }
}

// Follows one game over the socket, through lost connections and sleeping tabs.

import { onWake } from "../browser/time.js";
import * as api from "../server/api.js";
import { Refusal } from "../server/http.js";
import { Socket } from "../server/socket.js";
import { announce, ignoreRefusal, showConnectionLost } from "../ui/notices.js";
import { Clock } from "./clock.js";
import { after, isToMove } from "./state.js";

/** @import { Game, Message, Presence, Problem, Prompt, Room } from "../server/types.js" */
/** @import { Happening } from "./state.js" */

/**
 * @typedef {object} Listener
 * @property {() => void} onChange
 * @property {(event: Happening) => void} onHappening
 * @property {() => void} onSnapshot
 * @property {(room: Room) => void} onRoom
 * @property {(refusal: Refusal) => void} onFailure The game cannot be watched.
 */

export class Feed {
  /** @type {string | null} Null for a spectator with no token. */
  player = null;
  /** @type {Happening[]} */
  log = [];
  /** @type {{id: string, ply: number, move: string} | null} Sent, and not yet answered. */
  pending = null;
  /** @type {string | null} Why the last move sent was not played. */
  refusal = null;
  isCutOff = false;
  /** @type {Prompt | null} */
  #prompt = null;
  #sent = 0;
  #watches = 0;
  #socket;
  #listener;

  /** @param {Game} game @param {AbortSignal} signal @param {Listener} listener */
  constructor(game, signal, listener) {
    this.game = game;
    this.clock = Clock.of(game);
    this.#listener = listener;
    this.#socket = new Socket(signal, {
      onMessage: (message) => this.#receive(message),
      onLost: (lost) => this.#noteConnection(lost),
    });
    onWake(signal, () => this.#watch());
  }

  /** What the player may do, when it is their move and they have not yet made it. */
  get prompt() {
    const isCurrent = this.#prompt?.ply === this.game.ply && isToMove(this.game, this.player);
    return isCurrent && !this.pending ? this.#prompt : null;
  }

  /** @param {string} move */
  play(move) {
    this.pending = { id: `move-${++this.#sent}`, ply: this.game.ply, move };
    this.refusal = null;
    this.#sendPending();
    this.#listener.onChange();
  }

  /** @param {boolean} lost */
  #noteConnection(lost) {
    showConnectionLost(lost);
    this.isCutOff = lost;
    if (!lost) return;
    // An outage of the server costs no time. On a device that is offline, the clocks do run on.
    if (navigator.onLine) this.clock.pause();
    this.#listener.onChange();
  }

  /** The answer is the events missed, then the clocks, the presence and any prompt. */
  #watch() {
    this.#watches++;
    this.#socket.send({ type: "watch", game: this.game.id, after: this.game.seq, prompts: true });
  }

  /** Safe to repeat: the server plays one `{ply, move}` once. */
  #sendPending() {
    if (this.pending) this.#socket.send({ type: "move", game: this.game.id, ...this.pending });
  }

  /** @param {Message} message */
  #receive(message) {
    if (message.type === "welcome") {
      this.player = message.player;
      this.#watch();
      this.#sendPending();
    } else if (message.type === "snapshot") this.#replace(message.game);
    else if (message.type === "prompt") this.#prompt = message;
    else if (message.type === "clock") this.#setClock(message);
    else if (message.type === "error") this.#refused(message);
    else if (message.type === "room") this.#listener.onRoom(message.room);
    else if (message.type === "presence") this.#notePresence(message);
    else if ("seq" in message) {
      // A watch that is being replaced may overlap the new one.
      if (message.seq === this.game.seq + 1) this.#apply(message);
    } else return;
    if (this.pending && (this.pending.ply !== this.game.ply || this.game.result)) {
      this.pending = null;
    }
    this.#listener.onChange();
  }

  /** @param {Extract<Message, {type: "clock"}>} clock */
  async #setClock(clock) {
    this.clock = new Clock(clock);
    // Back at a finished game: word of a Play again room is not replayed, so ask for it.
    if (this.game.result && this.player && this.#watches > 1) {
      const { rooms = [] } = (await api.ownRooms().catch(ignoreRefusal)) ?? {};
      for (const room of rooms) this.#listener.onRoom(room);
    }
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
    if (event.type === "moved") {
      this.clock = new Clock(event);
      this.refusal = null;
    } else if (event.type === "ended") this.clock = this.clock.stopped(this.game);
    this.game = after(this.game, event);
    this.log.push(event);
    this.#listener.onHappening(event);
  }

  /** @param {Game} game */
  #replace(game) {
    this.game = game;
    this.clock = Clock.of(game);
    this.log = [];
    this.#prompt = null;
    this.#listener.onSnapshot();
    this.recallHistory();
  }

  /** Fill in the log from before the page began to follow the game. */
  async recallHistory() {
    const { log, game } = this;
    if (game.seq === 0) return;
    const { events = [] } = (await api.events(game.id).catch(ignoreRefusal)) ?? {};
    log.unshift(...events.filter((event) => event.seq <= game.seq));
    this.#listener.onChange();
  }

  /** @param {Problem & {id?: string | null}} error */
  #refused(error) {
    if (!error.id) this.#listener.onFailure(new Refusal(error));
    else if (error.id === this.pending?.id) {
      this.pending = null;
      this.refusal = error.detail;
      announce(error.detail);
    }
  }
}

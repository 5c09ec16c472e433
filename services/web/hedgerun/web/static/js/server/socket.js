// Sockets to the server that sent this page, as this browser's player. A known player has one on
// every screen, so that a game can call them.

import { Socket } from "../sdk/socket.js";
import { currentGuest, replaceToken } from "./guest.js";
import { SERVER_URL } from "./http.js";
import { passOn } from "./messages.js";

/** @import { Access, Listener } from "../sdk/socket.js" */
/** @import { Lobby } from "./types.js" */

const NEXT_SCREEN_MS = 1_000; // by when a screen that has a socket of its own has opened it

/** @type {Access} */
export const access = {
  url: SERVER_URL,
  token: () => currentGuest()?.token,
  // After a fault, the next hello leads here again.
  replaceToken: (refused, cause) => replaceToken(refused, cause).catch(() => {}),
};

let screenSockets = 0;
/** @type {{token: string | undefined, socket: Socket, stop: AbortController} | null} */
let spare = null;
/** @type {{onLobby: (lobby: Lobby) => void, onLost: (lost: boolean) => void} | null} */
let lobbyWatcher = null;

/** Open or close the socket for screens that have none. It says nothing of a lost connection,
 * and ends if its token is refused: the screen on show may not need a player at all. */
export function keepListening() {
  const token = currentGuest()?.token;
  const isWanted = !screenSockets && Boolean(token ?? lobbyWatcher);
  if (isWanted && spare && spare.token === token) return;
  spare?.stop.abort();
  spare = null;
  if (!isWanted) return;
  const stop = new AbortController();
  const socket = new Socket({ ...access, replaceToken: undefined }, stop.signal, {
    onLost: (lost) => lobbyWatcher?.onLost(lost),
    onMessage(message) {
      if (message.type === "welcome" && lobbyWatcher) socket.send({ type: "watch_lobby" });
      if (message.type === "lobby") lobbyWatcher?.onLobby(message.lobby);
      passOn(message);
    },
  });
  spare = { token, socket, stop };
}

/** On that same socket, which a visitor with no player then has too.
 * @param {AbortSignal} signal @param {NonNullable<typeof lobbyWatcher>} watcher */
export function watchLobby(signal, watcher) {
  if (signal.aborted) return;
  lobbyWatcher = watcher;
  keepListening();
  spare?.socket.send({ type: "watch_lobby" });
  signal.addEventListener("abort", () => {
    lobbyWatcher = null;
    keepListening();
    spare?.socket.send({ type: "unwatch_lobby" });
  });
}

/** For a screen's own socket, which serves the whole page until `signal` fires.
 * @param {AbortSignal} signal @param {Listener["onMessage"]} hear @returns {Listener["onMessage"]} */
export function sharedWithPage(signal, hear) {
  if (signal.aborted) return hear;
  screenSockets++;
  keepListening();
  signal.addEventListener("abort", () => {
    setTimeout(() => {
      screenSockets--;
      keepListening();
    }, NEXT_SCREEN_MS);
  });
  return (message) => {
    hear(message);
    passOn(message);
  };
}

/** @param {AbortSignal} signal Closes it. @param {Listener} listener */
export const openSocket = (signal, listener) =>
  new Socket(access, signal, {
    ...listener,
    onMessage: sharedWithPage(signal, listener.onMessage),
  });

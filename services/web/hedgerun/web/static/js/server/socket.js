// Sockets to the server that sent this page, as this browser's player.

import { Socket } from "../sdk/socket.js";
import { currentGuest, replaceToken } from "./guest.js";
import { SERVER_URL, serverEvents } from "./http.js";

/** @import { Access, Listener } from "../sdk/socket.js" */

/** @type {Access} */
export const access = {
  url: SERVER_URL,
  token: () => currentGuest()?.token,
  // After a fault, the next hello leads here again.
  replaceToken: (refused, cause) => replaceToken(refused, cause).catch(() => {}),
  onNotice: (detail) => serverEvents.dispatchEvent(new CustomEvent("notice", { detail })),
};

/** @param {AbortSignal} signal Closes it. @param {Listener} listener */
export const openSocket = (signal, listener) => new Socket(access, signal, listener);

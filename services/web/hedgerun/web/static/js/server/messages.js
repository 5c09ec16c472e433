// Lets any part of the page hear the messages of whichever socket is open.

/** @import { Message } from "../sdk/socket.js" */

const messages = new EventTarget();

/** @param {Message} detail */
export const passOn = (detail) => messages.dispatchEvent(new CustomEvent("message", { detail }));

/** @param {(message: Message) => void} hear @param {AbortSignal} [signal] */
export function onMessage(hear, signal) {
  const listener = (/** @type {Event} */ event) => hear(/** @type {CustomEvent} */ (event).detail);
  messages.addEventListener("message", listener, { signal });
}

// Whether the server is away. Once it is, this looks for it until it is back.

import { address } from "../browser/address.js";
import { isServerUp } from "../sdk/http.js";

const LOOK_EVERY_MS = 3_000;
const ANSWER_WITHIN_MS = 5_000;

const changes = new EventTarget();
let away = false;
/** @type {Promise<void> | null} */
let search = null;

export const isAway = () => away;

/** @param {() => void} listener @param {AbortSignal} [signal] */
export const onReach = (listener, signal) =>
  changes.addEventListener("change", listener, { signal });

/** One request that got no answer does not show that the server is away. */
export const isUp = () => isServerUp(address(""), AbortSignal.timeout(ANSWER_WITHIN_MS));

/** Call it when something has got no answer. It resolves once the server answers. */
export function findServer() {
  search ??= lookUntilFound();
  return search;
}

async function lookUntilFound() {
  do {
    const wasAway = away;
    away = !(await isUp());
    if (away !== wasAway) changes.dispatchEvent(new Event("change"));
    if (away) await new Promise((next) => setTimeout(next, LOOK_EVERY_MS * (0.5 + Math.random())));
  } while (away);
  search = null;
}

/** Read something now, and again each time that the server has come back.
 * @param {AbortSignal} signal @param {() => unknown} read */
export function nowAndOnReturn(signal, read) {
  onReach(() => away || read(), signal);
  read();
}

// The challenges from and to this browser's player, on whichever screen they are.

import { currentGuest } from "../server/guest.js";
import { isRefusal } from "../server/http.js";
import { onMessage } from "../server/messages.js";
import { ignoreRefusal } from "../ui/notices.js";
import * as api from "./api.js";

/** @import { Challenge } from "../server/types.js" */

/** @type {Map<string, Challenge>} Closed ones stay, so that a late answer cannot reopen them. */
const known = new Map();
/** @type {Set<(challenge: Challenge) => void>} */
const listeners = new Set();

/** @param {Challenge} challenge */
export const isFromYou = ({ from }) => from.id === currentGuest()?.id;

/** @param {Challenge} challenge */
export const isToYou = ({ to }) => to !== null && to.id === currentGuest()?.id;

const stillOpen = () => [...known.values()].filter(({ status }) => status === "open");
export const incoming = () => stillOpen().filter(isToYou);
export const outgoing = () => stillOpen().filter(isFromYou);

/** The lobby hears of a change a moment after the challenge's own players.
 * @param {Challenge} challenge */
export const isKnown = ({ id }) => known.has(id);

/** @param {Challenge} read */
export const latestOf = (read) => known.get(read.id) ?? read;

/** Hear of each challenge when it is new, and when it closes.
 * @param {(challenge: Challenge) => void} hear @param {AbortSignal} [signal] */
export function onChallenge(hear, signal) {
  if (signal?.aborted) return;
  listeners.add(hear);
  signal?.addEventListener("abort", () => listeners.delete(hear));
}

/** @param {Challenge} challenge As the server has just told of it. */
export function note(challenge) {
  const before = known.get(challenge.id);
  if (before && (before.status !== "open" || challenge.status === "open")) return;
  known.set(challenge.id, challenge);
  for (const hear of [...listeners]) hear(challenge);
}

async function refresh() {
  const before = [...incoming(), ...outgoing()];
  const lists = await api.openChallenges();
  const open = lists ? [...lists.incoming.toReversed(), ...lists.outgoing.toReversed()] : [];
  for (const challenge of open) note(challenge);
  for (const gone of before.filter(({ id }) => open.every((one) => one.id !== id))) {
    const latest = await api.challenge(gone.id).catch((error) => {
      if (!isRefusal(error, "unknown_challenge")) throw error;
    });
    // One from a player who has been blocked is left out of the list, though it is open.
    note(latest && latest.status !== "open" ? latest : { ...gone, status: "cancelled" });
  }
}

export const refreshChallenges = () => refresh().catch(ignoreRefusal);

onMessage((message) => {
  if (message.type === "challenge") note(message.challenge);
  // That message is not sent again after a lost connection.
  if (message.type === "welcome" && message.player) refreshChallenges();
});

// The tournament that the player is in or runs, which stays theirs while they look at other screens.

import { isAt } from "../browser/address.js";
import { load, save } from "../browser/storage.js";
import { followCalls } from "../online/own-room.js";
import { currentGuest } from "../server/guest.js";
import { isRefusal } from "../server/http.js";
import * as api from "./api.js";

/** @import { Tournament } from "../server/types.js" */

const SOON_MS = 3_600_000;

/** @type {string | null} The one that the header links to. */
let linked = null;

/** @returns {string | null} */
export const ownTournamentId = () => load("tournament", null);

export const isAtProjector = () => new URLSearchParams(location.search).get("view") === "projector";

export const linkedTournament = () => (linked === ownTournamentId() ? linked : null);

/** @param {Tournament} tournament As the server has just told of it. */
export function noteTournament({ id, status, speed, you, organiser, starts_in_ms }) {
  const isOrganiser = organiser !== null && organiser.id === currentGuest()?.id;
  const isIn = isOrganiser || (you !== null && you.absence !== "removed");
  const [wasOwn, isOwn] = [
    id === ownTournamentId(),
    isIn && status !== "over" && speed !== "daily",
  ];
  // One that is never started must not keep its link for good, so a page load ends that.
  const isAwaited =
    starts_in_ms === null ? id === linked || isAt(`/t/${id}`) : starts_in_ms < SOON_MS;
  if (isOwn) linked = status === "running" || isAwaited ? id : null;
  if (isOwn === wasOwn) return;
  save("tournament", isOwn ? id : null);
  followCalls();
}

export async function refreshOwnTournament() {
  const id = ownTournamentId();
  if (!id || isAt(`/t/${id}`)) return;
  const latest = await api.tournament(id, 0).catch((error) => {
    if (!isRefusal(error, "unknown_tournament")) throw error;
  });
  if (id !== ownTournamentId()) return;
  if (latest) noteTournament(latest);
  else save("tournament", null);
}

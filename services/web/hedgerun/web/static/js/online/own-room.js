// The room that the player is in, which stays theirs while they look at other screens.

import { load, save } from "../browser/storage.js";
import { withAllWords } from "../language/words.js";
import * as api from "../server/api.js";
import { currentGuest } from "../server/guest.js";

/** @import { Room } from "../server/types.js" */

let hasHadPlayer = false;

/** @param {Room} room */
export const isHostOf = (room) => room.host === currentGuest()?.id;

/** A host who does not play is in the room too.
 * @param {Room} room */
export const isIn = (room) =>
  isHostOf(room) || room.members.some(({ player }) => player === currentGuest()?.id);

/** @returns {string | null} */
export const ownRoomCode = () => load("room", null);

/** @param {string | null} code */
export function setOwnRoom(code) {
  if (code === ownRoomCode()) return;
  save("room", code);
  followCalls();
}

/** Bring the header's link to that room, or to a new game, up to date. */
export async function followCalls() {
  hasHadPlayer ||= currentGuest() !== null;
  // With no connection there is no link, and the screen itself says what is wrong.
  if (hasHadPlayer)
    (await withAllWords(() => import("./calls.js")).catch(() => null))?.updateCalls();
}

/** @param {Room} room Nobody waits in a daily room, and a player may be in several. */
export const isWaitedIn = ({ status, speed }) => status === "open" && speed !== "daily";

export const findOpenRoom = async () => (await api.ownRooms()).rooms.find(isWaitedIn);

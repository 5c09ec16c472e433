// Leaving a room, and asking first.

import { t } from "../language/words.js";
import * as api from "../server/api.js";
import { confirm } from "../ui/confirm.js";
import { decide } from "../ui/decision.js";
import { isHostOf } from "./own-room.js";

/** @import { Room } from "../server/types.js" */

/** @param {string} code @param {(room: Room) => boolean | Promise<boolean>} ask
 * @param {AbortSignal} signal @returns {Promise<unknown>} Null if the player said no. */
export const leaveRoom = (code, ask, signal) =>
  decide(signal, {
    read: () => api.room(code),
    ask,
    send: api.leaveRoom,
    wasDone: async () =>
      !(await api.ownRooms()).rooms.some((one) => one.code === code && one.status === "open"),
  });

/** A player waits in one place, so ask before they give up a room for another wait.
 * @param {Room | undefined} room @param {AbortSignal} signal */
export async function agreesToGiveUp(room, signal) {
  if (!room) return true;
  const words = {
    question: t(isHostOf(room) ? "close-open-room" : "leave-open-room"),
    consequence: t("one-wait-only", { code: room.code }),
    yes: t(isHostOf(room) ? "close-it" : "leave-it"),
    no: t("cancel"),
  };
  return !signal.aborted && confirm(words, signal);
}

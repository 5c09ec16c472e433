// Play again: the same game with the same options, and online with the same people.

import { load, save } from "../browser/storage.js";
import { t } from "../language/words.js";
import { isOwnDuel, offerRematch } from "../meeting/rematch.js";
import * as api from "../server/api.js";
import { isRefusal } from "../server/http.js";
import { confirm } from "../ui/confirm.js";
import { ignoreRefusal } from "../ui/notices.js";
import { agreesToGiveUp, leaveRoom } from "./giving-up.js";
import { findOpenRoom, isIn, ownRoomCode, setOwnRoom } from "./own-room.js";

/** @import { Visit } from "../router.js" */
/** @import { Game, Room } from "../server/types.js" */

/** @param {Visit} visit @param {Game} game */
export async function playAgain(visit, game) {
  const { id, variant, mode, seats, turn_seconds, bank_seconds, increment_seconds } = game;
  const level = seats.find((seat) => seat.bot && !seat.player)?.bot ?? undefined;
  const times = { turn_seconds, bank_seconds, increment_seconds };
  const same = { variant, level, clock: turn_seconds !== null, ...times };
  if (mode === "computer" || mode === "device") {
    const names = mode === "device" ? seats.map((seat) => seat.name) : undefined;
    const seat = mode === "computer" ? seats.findIndex(({ player }) => player) : undefined;
    return visit.go(`/g/${(await api.createGame({ ...same, mode, names, seat })).id}`);
  }

  if (isOwnDuel(game)) return offerRematch(visit, game);

  const other = game.speed === "daily" ? undefined : await findOpenRoom();
  const mustLeave = other && other.rematch_of !== id;
  if (
    mustLeave &&
    !(await leaveRoom(other.code, (room) => agreesToGiveUp(room, visit.signal), visit.signal))
  )
    return;
  const room = await api.openRoom({ rematch_of: id }).catch(async (error) => {
    const isFull = isRefusal(error, "room_full");
    if (!isFull && !isRefusal(error, "room_started") && error.cause !== "removed") throw error;
    const others = isFull ? t("their-room-is-full") : t("others-have-gone-on");
    const why = error.cause === "removed" ? t("others-removed-you") : others;
    const question = t("you-cannot-join-the-others");
    const words = { question, consequence: why, yes: t("open-a-new-room"), no: t("cancel") };
    return (await confirm(words, visit.signal)) && api.openRoom(same);
  });
  if (room) visit.go(`/r/${room.code}`);
}

/**
 * Someone has pressed Play again. That takes the player to the new room only once: whoever
 * comes back to the old game wants to see it, and has the header's link to the new one.
 * @param {Visit} visit @param {string} game @param {Room} room
 */
export function followRematch(visit, game, room) {
  if (room.rematch_of !== game || room.status === "closed" || !isIn(room)) return;
  const isDaily = room.speed === "daily";
  const known = isDaily ? load("dailyRematch", "") : ownRoomCode();
  if (room.status === "open" && room.code !== known) visit.go(`/r/${room.code}`);
  if (isDaily) save("dailyRematch", room.code);
  else setOwnRoom(room.code);
}

/** @param {Visit} visit @param {string} game */
export async function lookForRematch(visit, game) {
  const { rooms = [] } = (await api.ownRooms().catch(ignoreRefusal)) ?? {};
  for (const room of rooms) followRematch(visit, game, room);
}

// What the first screen's main button does. The first load leaves this out.

import { t } from "../language/words.js";
import { beginAfresh } from "../offline/games.js";
import { agreesToGiveUp } from "../online/giving-up.js";
import { findOpenRoom } from "../online/own-room.js";
import * as api from "../server/api.js";
import { isRefusal } from "../server/http.js";
import { useTypedName } from "../server/name.js";
import { isAway, isUp } from "../server/reach.js";
import { clockOptions } from "../ui/clock-choice.js";
import { confirm } from "../ui/confirm.js";
import { loadStyles } from "../ui/element.js";
import { colourAsName } from "../ui/names.js";
import { chosenClock, chosenSeat } from "./choice.js";

/** @import { Visit } from "../router.js" */
/** @import { Variant } from "../server/types.js" */
/** @import { Choice } from "./choice.js" */

const DAILY_TURN_SECONDS = 3_600;

const SECOND_GAME = {
  question: t("play-two-games-at-once"),
  consequence: t("second-game-by-queue"),
  yes: t("find-a-match"),
  no: t("cancel"),
};

/** @param {Visit} visit @param {Choice} choice @param {Variant} variant */
export async function begin(visit, choice, variant) {
  const { mode, level, hostPlays, listed, hints } = choice;
  const { signal } = visit;
  const setup = { variant: variant.id, ...clockOptions(chosenClock(choice, variant)) };
  if (mode === "device") return visit.go(await beginOnOneDevice(setup, choice, variant));
  await useTypedName();
  if (mode === "quick") {
    const [games, room] = await Promise.all([api.liveGames(), findOpenRoom()]);
    const isPlaying = games.some(
      (game) => ["room", "challenge", "tournament"].includes(game.mode) && game.speed !== "daily",
    );
    if (signal.aborted || (isPlaying && !(await confirm(SECOND_GAME, signal)))) return;
    if (!(await agreesToGiveUp(room, signal))) return;
    const [queue] = await Promise.all([import("../online/queue.js"), loadStyles("later-screens")]);
    visit.open((next) => queue.queueScreen(next, variant, choice.peopleOnly));
  } else if (mode === "room") {
    const isDaily = (setup.turn_seconds ?? 0) >= DAILY_TURN_SECONDS;
    if (!isDaily && !(await agreesToGiveUp(await findOpenRoom(), signal))) return;
    // Busy computers refuse a named level, and friends may need no computer at all.
    const computers = level === "normal" ? {} : { level };
    const options = { ...computers, host_plays: hostPlays, listed, hints };
    visit.go(`/r/${(await api.openRoom({ ...setup, ...options })).code}`);
  } else {
    const game = await api.createGame({ ...setup, mode, level, seat: chosenSeat(choice, variant) });
    visit.go(`/g/${game.id}`);
  }
}

/** The server holds the game if it can be reached, and otherwise this browser does.
 * @param {object} setup @param {Choice} choice @param {Variant} variant @returns Its path. */
async function beginOnOneDevice(setup, choice, variant) {
  const names = variant.seats.map(
    ({ colour }, seat) => choice.names[seat]?.trim() || colourAsName(colour),
  );
  try {
    if (!isAway()) return `/g/${(await api.createGame({ ...setup, mode: "device", names })).id}`;
  } catch (error) {
    if (!isRefusal(error, "unreachable") || (!isAway() && (await isUp()))) throw error;
  }
  return beginAfresh(variant, names);
}

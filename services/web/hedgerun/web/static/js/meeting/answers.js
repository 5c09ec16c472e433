// What a player can do with a challenge or a listed room, from the lobby, the header or its screen.

import { t } from "../language/words.js";
import { agreesToGiveUp } from "../online/giving-up.js";
import { findOpenRoom } from "../online/own-room.js";
import { navigate } from "../router.js";
import { actInRoom, liveGames } from "../server/api.js";
import { isRefusal } from "../server/http.js";
import { useTypedName } from "../server/name.js";
import { confirm } from "../ui/confirm.js";
import { action } from "../ui/notices.js";
import * as api from "./api.js";
import { note, refreshChallenges } from "./own-challenges.js";

/** @import { Visit } from "../router.js" */
/** @import { Challenge, Room } from "../server/types.js" */

const SECOND_GAME = {
  question: t("play-two-games-at-once"),
  consequence: t("second-game-by-challenge"),
  yes: t("accept"),
  no: t("cancel"),
};

/** @param {Challenge} challenge @param {AbortSignal} signal Withdraws any question.
 * @returns {Promise<string | null>} The game's id, unless the player thought better of it. */
export async function accept({ id }, signal) {
  const isPlaying = (await liveGames()).some(
    ({ mode, speed }) => speed && speed !== "daily" && mode !== "computer" && mode !== "device",
  );
  if (isPlaying && !(await confirm(SECOND_GAME, signal))) return null;
  await useTypedName();
  return (await noting(api.answerChallenge(id, "accept"))).game;
}

export const acceptAndPlay = action(async (/** @type {Challenge} */ challenge) => {
  const game = await accept(challenge, new AbortController().signal);
  if (game) navigate(`/g/${game}`);
});

export const joinRoom = action(async (/** @type {Visit} */ visit, /** @type {Room} */ room) => {
  const other = room.speed === "daily" ? undefined : await findOpenRoom();
  if (!(await agreesToGiveUp(other, visit.signal))) return;
  await useTypedName();
  await actInRoom(room.code, "join");
  visit.go(`/r/${room.code}`);
});

export const decline = action((/** @type {Challenge} */ { id }) =>
  noting(api.answerChallenge(id, "decline")),
);

export const cancel = action((/** @type {Challenge} */ { id }) => noting(api.cancelChallenge(id)));

/** Those whose screens have not opened yet. A program accepts sooner than that.
 * @type {Set<string>} */
export const justMade = new Set();

/** @param {object} offer */
export const make = (offer) => noting(api.makeChallenge(offer));

/** @param {Promise<Challenge>} request */
async function noting(request) {
  const challenge = await request.catch((error) => {
    if (isRefusal(error, "challenge_closed") || isRefusal(error, "unknown_challenge")) {
      refreshChallenges();
    }
    throw error;
  });
  note(challenge);
  return challenge;
}

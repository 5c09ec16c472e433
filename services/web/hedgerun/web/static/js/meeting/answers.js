// What a player can do with a challenge, from the lobby, the header or its own screen.

import { navigate } from "../router.js";
import { liveGames } from "../server/api.js";
import { isRefusal } from "../server/http.js";
import { useTypedName } from "../server/name.js";
import { confirm } from "../ui/confirm.js";
import { action } from "../ui/notices.js";
import * as api from "./api.js";
import { note, refreshChallenges } from "./own-challenges.js";

/** @import { Challenge } from "../server/types.js" */

const SECOND_GAME = {
  question: "Play two games at once?",
  consequence: "You are still in another game, and its clock goes on meanwhile.",
  yes: "Accept",
  no: "Cancel",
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

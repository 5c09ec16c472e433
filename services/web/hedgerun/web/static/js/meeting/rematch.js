// Play again after a game of two people: a challenge, which takes nobody off their result.

import { currentGuest } from "../server/guest.js";
import { make } from "./answers.js";
import { outgoing } from "./own-challenges.js";

/** @import { Visit } from "../router.js" */
/** @import { Game } from "../server/types.js" */

/** Whether the player was one of a game's two people.
 * @param {Game} game */
export function isOwnDuel({ seats }) {
  const people = new Set(seats.map(({ player }) => player).filter(Boolean));
  return seats.length === 2 && people.size === 2 && people.has(currentGuest()?.id ?? null);
}

/** @param {Game} game */
export const hasOfferedRematch = ({ id }) => outgoing().some(({ rematch_of }) => rematch_of === id);

/** If the other player has asked already, this accepts.
 * @param {Visit} visit @param {Game} game */
export async function offerRematch(visit, { id }) {
  const { game } = await make({ rematch_of: id });
  if (game) visit.go(`/g/${game}`);
}

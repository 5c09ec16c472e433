// The HTTP routes for follows, blocks and opponents.

import { requestAsGuest, requestOwn } from "../server/guest.js";

/** @import * as Api from "../server/types.js" */

/** @type {(list: "follows" | "blocks" | "opponents") => Promise<Api.Profile[]>} */
export const people = async (list) =>
  (await requestOwn("GET", `/players/me/${list}`))?.players ?? [];

/** Null for a visitor who has no player.
 * @type {(player: string) => Promise<Api.Relation | null>} */
export const relation = (player) => requestOwn("GET", `/players/me/opponents/${player}`);

/** @type {(list: "follows" | "blocks", player: string, isIn: boolean) => Promise<unknown>} */
export const setListed = (list, player, isIn) =>
  requestAsGuest(isIn ? "PUT" : "DELETE", `/players/me/${list}/${player}`);

// The HTTP routes that tell anyone about a player.

import { currentGuest, requestOwn } from "../server/guest.js";
import { request } from "../server/http.js";

/** @import * as Api from "../server/types.js" */

/** Strangers see only a player's public games, so the player's own requests carry their token.
 * @param {string} id @param {string} path */
const readOf = (id, path) =>
  (id === currentGuest()?.id ? requestOwn : request)("GET", `/players/${id}/${path}`);

/** @type {(id: string) => Promise<Api.Profile>} */
export const profile = (id) => request("GET", `/players/${id}`);

/** @type {(id: string) => Promise<{variants: Record<string, Api.Statistics>}>} */
export const statistics = (id) => readOf(id, "statistics");

/** @type {(id: string, query: Record<string, string>) => Promise<Api.History>} */
export const pastGames = (id, query) => readOf(id, `games?${new URLSearchParams(query)}`);

/** @type {(variant: string, speed: Api.Speed, programs: boolean) => Promise<{players: Api.Leader[]}>} */
export const leaderboard = (variant, speed, programs) =>
  request("GET", `/leaderboard?variant=${variant}&speed=${speed}&programs=${programs}`);

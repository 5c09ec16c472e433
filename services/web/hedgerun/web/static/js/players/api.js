// The HTTP routes that tell anyone about a player.

import { request } from "../server/http.js";

/** @import * as Api from "../server/types.js" */

/** @type {(id: string) => Promise<Api.Profile>} */
export const profile = (id) => request("GET", `/players/${id}`);

/** @type {(id: string) => Promise<{variants: Record<string, Api.Statistics>}>} */
export const statistics = (id) => request("GET", `/players/${id}/statistics`);

/** @type {(id: string, query: Record<string, string>) => Promise<Api.History>} */
export const pastGames = (id, query) =>
  request("GET", `/players/${id}/games?${new URLSearchParams(query)}`);

/** @type {(variant: string) => Promise<{players: Api.Leader[]}>} */
export const leaderboard = (variant) => request("GET", `/leaderboard?variant=${variant}`);

// The routes of puzzles.

import { requestAsGuest, requestOwn } from "../server/guest.js";
import { request } from "../server/http.js";

/** @import * as Api from "../sdk/types/schemas.js" */

/** It makes no player.
 * @type {(id: string) => Promise<Api.PuzzleView>} */
export const puzzle = async (id) =>
  (await requestOwn("GET", `/puzzles/${id}`)) ?? request("GET", `/puzzles/${id}`);

/** @type {(choice: Record<string, string>) => Promise<Api.PuzzleView>} */
export const next = (choice) =>
  requestAsGuest("GET", `/puzzles/next?${new URLSearchParams(choice)}`);

/** @type {(id: string, body: Api.AttemptRequest) => Promise<Api.AttemptView>} */
export const attempt = (id, body) => requestAsGuest("POST", `/puzzles/${id}/attempts`, body);

/** @type {() => Promise<Api.PuzzleRecord | null>} */
export const record = () => requestOwn("GET", "/players/me/puzzles");

/** @type {(game: string) => Promise<Api.PuzzleList>} */
export const missedWins = (game) => requestAsGuest("GET", `/games/${game}/puzzles`);

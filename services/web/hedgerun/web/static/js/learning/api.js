// The routes for takebacks, hints and analyses.

import { requestAsGuest } from "../server/guest.js";

/** @import * as Api from "../server/types.js" */

/** @type {(id: string, ply: number) => Promise<Api.GameView>} */
export const takeBack = (id, ply) => requestAsGuest("POST", `/games/${id}/takeback`, { ply });

/** @type {(source: Api.Source) => Promise<Api.Hint>} */
export const hint = (source) => requestAsGuest("POST", "/hints", source);

/** @type {(source: Api.Source | {game: string}) => Promise<Api.Analysis>} */
export const startAnalysis = (source) => requestAsGuest("POST", "/analyses", source);

/** @type {(id: string) => Promise<Api.Analysis>} */
export const analysis = (id) => requestAsGuest("GET", `/analyses/${id}`);

// What the buttons around a game do.

import { takeBack } from "../learning/api.js";
import { playAgain } from "../online/play-again.js";
import * as api from "../server/api.js";
import { isRefusal } from "../server/http.js";
import { action, announce } from "../ui/notices.js";
import { askToLeave } from "./dialogs.js";

/** @import { Visit } from "../router.js" */
/** @import { Game } from "../server/types.js" */
/** @import { Feed } from "../sdk/feed.js" */

/** @typedef {{feed: Feed, player: string | null, inPlay: AbortSignal}} Leaver */

/** @param {Visit} visit @param {Game} opening */
export function gameActions(visit, opening) {
  const { id } = opening;
  return {
    reclaim: action(() => api.reclaimSeat(id)),

    leave: action(async (/** @type {Leaver} */ { feed, player, inPlay }) => {
      const game = await api.game(id);
      if (game.result || inPlay.aborted) return;
      if (!(await askToLeave(game, feed.log, player, inPlay))) return;
      await api.leaveGame(id);
      visit.go("/");
    }),

    takeBack: action(async (/** @type {Feed} */ { game }) => {
      const { id: next } = await takeBack(id, game.ply).catch(async (error) => {
        // A computer has just moved. The player's last move is still the same one.
        if (!isRefusal(error, "stale_ply") || game.mode !== "computer") throw error;
        return takeBack(id, (await api.game(id)).ply);
      });
      announce("Your move is taken back.");
      visit.redirect(`/g/${next}`);
    }),

    playAgain: action(() => playAgain(visit, opening)),
  };
}

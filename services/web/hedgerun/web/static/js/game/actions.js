// What the buttons around a game do.

import { playAgain } from "../online/play-again.js";
import * as api from "../server/api.js";
import { action } from "../ui/notices.js";
import { askToLeave } from "./dialogs.js";

/** @import { Visit } from "../router.js" */
/** @import { Game } from "../server/types.js" */
/** @import { Feed } from "./feed.js" */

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

    playAgain: action(() => playAgain(visit, opening)),
  };
}

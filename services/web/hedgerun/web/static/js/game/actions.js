// What the buttons around a game do.

import * as api from "../server/api.js";
import { action } from "../ui/notices.js";
import { askToLeave } from "./dialogs.js";

/** @import { Visit } from "../router.js" */
/** @import { Game } from "../server/types.js" */
/** @import { Feed } from "./feed.js" */

/** @typedef {{feed: Feed, player: string | null, inPlay: AbortSignal}} Leaver */

/** @param {Visit} visit @param {Game} game */
export function gameActions(visit, { id, variant, mode, seats }) {
  const sameAgain =
    mode === "device"
      ? { names: seats.map((seat) => seat.name) }
      : { level: seats.find((seat) => seat.bot && !seat.player)?.bot };

  return {
    reclaim: action(() => api.reclaimSeat(id)),

    leave: action(async (/** @type {Leaver} */ { feed, player, inPlay }) => {
      const game = await api.game(id);
      if (game.result || inPlay.aborted) return;
      if (!(await askToLeave(game, feed.log, player, inPlay))) return;
      await api.leaveGame(id);
      visit.go("/");
    }),

    playAgain: action(async () => {
      if (mode === "quick" || mode === "room") {
        visit.go(`/r/${(await api.openRoom({ rematch_of: id })).code}`);
      } else {
        visit.go(`/g/${(await api.createGame({ variant, mode, ...sameAgain })).id}`);
      }
    }),
  };
}

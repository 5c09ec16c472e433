// What the buttons around a game do.

import { t } from "../language/words.js";
import { takeBack } from "../learning/api.js";
import { playAgain } from "../online/play-again.js";
import * as api from "../server/api.js";
import { isRefusal } from "../server/http.js";
import { confirm } from "../ui/confirm.js";
import { decide } from "../ui/decision.js";
import { action, announce, toast } from "../ui/notices.js";
import { askToGiveUp, ENDING } from "./dialogs.js";

/** @import { Visit } from "../router.js" */
/** @import { Game } from "../server/types.js" */
/** @import { Feed } from "../sdk/feed.js" */

/** @typedef {{feed: Feed, player: string | null, inPlay: AbortSignal}} Leaver */

const TAKEN_BACK_AND_FINISHED = t("taken-back-and-finished");

/** @param {Visit} visit @param {Game} opening */
export function gameActions(visit, opening) {
  const { id, tournament } = opening;

  /** @param {"leave" | "resign"} how @param {Leaver} leaver */
  function giveUp(how, { feed, player, inPlay }) {
    const seat = opening.seats.findIndex((one) => one.player === player);
    return decide(visit.signal, {
      read: () => api.game(id),
      ask: (game) => !game.result && askToGiveUp(how, game, feed.log, seat, inPlay),
      send: (game) => api.giveUp(id, how, game.seats[seat].on_leaving),
      wasDone: async () => (await api.liveGames()).every((game) => game.id !== id),
    });
  }

  return {
    reclaim: action(() => api.reclaimSeat(id)),

    leave: action(async (/** @type {Leaver} */ leaver) => {
      if (await giveUp("leave", leaver)) visit.go(tournament ? `/t/${tournament}` : "/");
    }),

    resign: action((/** @type {Leaver} */ leaver) => giveUp("resign", leaver)),

    end: action((/** @type {AbortSignal} */ untilOver) =>
      decide(visit.signal, {
        read: () => api.game(id),
        ask: (game) => !game.result && confirm(ENDING, untilOver),
        send: () => api.endGame(id),
        wasDone: async () => (await api.game(id)).result !== null,
      }),
    ),

    takeBack: action(async (/** @type {Feed} */ { game }) => {
      const next = await takeBack(id, game.ply).catch(async (error) => {
        // A computer has just moved. The player's last move is still the same one.
        if (!isRefusal(error, "stale_ply") || game.mode !== "computer") throw error;
        return takeBack(id, (await api.game(id)).ply);
      });
      // A move is taken back once. Asking again gives the game that went on from there.
      if (next.result && !next.replaced_by) return toast(TAKEN_BACK_AND_FINISHED);
      const isBack =
        !next.result &&
        next.ply < game.ply &&
        next.moves.every((move, ply) => move === game.moves[ply]);
      if (isBack) announce(t("taken-back"));
      else toast(t("taken-back-before"));
      visit.redirect(`/g/${next.id}`);
    }),

    playAgain: action(() => playAgain(visit, opening)),
  };
}

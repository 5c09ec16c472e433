// What the buttons around a game do.

import { focusBoard } from "../board/keys.js";
import * as api from "../server/api.js";
import { confirm } from "../ui/confirm.js";
import { action } from "../ui/notices.js";

/** @import { Visit } from "../router.js" */
/** @import { Game } from "../server/types.js" */

/** @param {Visit} visit @param {Game} game */
export function gameActions(visit, { id, variant, mode, seats }) {
  const leaving = {
    question: "Leave this game?",
    consequence: "You give up your seat, and cannot take it back.",
    yes: "Leave",
  };
  const sameAgain =
    mode === "device"
      ? { names: seats.map((seat) => seat.name) }
      : { level: seats.find((seat) => seat.bot && !seat.player)?.bot };

  return {
    reclaim: action(() => {
      focusBoard(); // the button is about to go
      return api.reclaimSeat(id);
    }),

    leave: action(async () => {
      if (!(await confirm(leaving, visit.signal))) return;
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

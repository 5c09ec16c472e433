// Whether the server would refuse the engine's help just now, so that it is not offered.

import { currentGuest, requestIfGuest } from "../server/guest.js";
import { ignoreRefusal } from "../ui/notices.js";

/** @import { LiveGame } from "../server/types.js" */

export const ENGINE_IS_OFF =
  "Hints and reviews are off until your timed game against other people is over.";

export async function isEngineOff() {
  if (!currentGuest()) return false;
  /** @type {{games: LiveGame[]} | null | undefined} */
  const live = await requestIfGuest("GET", "/players/me/playing").catch(ignoreRefusal);
  return live?.games.some((game) => game.bars_help === "everywhere") ?? false;
}

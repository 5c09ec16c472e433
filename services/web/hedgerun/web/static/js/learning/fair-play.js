// Whether the server would refuse the engine's help just now, so that it is not offered.

import { t } from "../language/words.js";
import { currentGuest, requestIfGuest } from "../server/guest.js";
import { ignoreRefusal } from "../ui/notices.js";

/** @import { LiveGame } from "../server/types.js" */

export const ENGINE_IS_OFF = t("engine-is-off");

export async function isEngineOff() {
  if (!currentGuest()) return false;
  /** @type {{games: LiveGame[]} | null | undefined} */
  const live = await requestIfGuest("GET", "/players/me/playing").catch(ignoreRefusal);
  return live?.games.some((game) => game.bars_help === "everywhere") ?? false;
}

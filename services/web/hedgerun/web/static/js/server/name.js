// Changes the player's name. Only a name that was typed is sent, never one that the page remembers.

import { t } from "../language/words.js";
import { toast } from "../ui/notices.js";
import { currentGuest, enrol, keepName, keepTypedName, requestOwn, unusedName } from "./guest.js";
import { isRefusal } from "./http.js";

/** @param {string} name */
export async function rename(name) {
  const me = await requestOwn("PATCH", "/players/me", { body: { name } });
  if (me) keepName(me);
  // Signing up replaces a name that draws nothing without a word. Renaming says why.
  else if ((await enrol(name)).name !== name) await rename(name);
  keepTypedName(null);
}

/** Before a game. A blank field changes nothing. */
export async function useTypedName() {
  const name = unusedName()?.trim();
  if (!name) return keepTypedName(null);
  await rename(name).catch((error) => {
    // Games go on while the server cannot change players.
    if (!(isRefusal(error, "unavailable") && currentGuest())) throw error;
    toast(t("name-unchanged"));
  });
}

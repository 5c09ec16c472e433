// Who this browser is. Nobody signs up: the first action that needs a player makes one.

import { load, save } from "../browser/storage.js";
import { Refusal, request } from "./http.js";

/** @import { Guest } from "./types.js" */

/** @returns {Guest | null} */
export const currentGuest = () => load("guest", null);

/** The name last played under. It outlasts a guest whom the server has forgotten. */
export const currentName = () => load("name", "");

/** Drop a token that the server refused, unless another tab has replaced it already.
 * @param {string | undefined} token */
export function forgetGuest(token) {
  if (currentGuest()?.token === token) save("guest", null);
}

/** @returns {Promise<Guest>} */
async function enrol(name = currentName()) {
  const guest = await request("POST", "/players", { body: name ? { name } : {} });
  const fromAnotherTab = currentGuest();
  if (fromAnotherTab) return fromAnotherTab;
  save("guest", guest);
  save("name", guest.name);
  return guest;
}

/** A request as this browser's player.
 * @param {string} method @param {string} path @param {object} [body] */
export async function requestAsGuest(method, path, body) {
  const { token } = currentGuest() ?? (await enrol());
  try {
    return await request(method, path, { body, token });
  } catch (error) {
    if (!(error instanceof Refusal && error.code === "unauthorized")) throw error;
    forgetGuest(token);
    return request(method, path, { body, token: (await enrol()).token });
  }
}

/** Play under this name from now on. A blank one changes nothing.
 * @param {string} typed */
export async function rename(typed) {
  const name = typed.trim();
  if (!name || name === currentName()) return;
  if (currentGuest()) save("name", (await requestAsGuest("PATCH", "/players/me", { name })).name);
  else await enrol(name);
}

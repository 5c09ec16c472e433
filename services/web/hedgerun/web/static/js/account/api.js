// The HTTP routes for a player's devices, codes and data. None of them makes a player.

import { Refusal } from "../sdk/http.js";
import { requestIfGuest, requestOwn } from "../server/guest.js";
import { isRefusal, request, SIGNED_OUT } from "../server/http.js";

/** @import * as Api from "../server/types.js" */

/** @type {typeof requestOwn} */
async function own(...args) {
  const answer = await requestOwn(...args);
  if (!answer) throw new Refusal({ ...SIGNED_OUT, code: "unauthorized" });
  return answer;
}

/** @type {() => Promise<Api.Devices>} */
export const devices = () => own("GET", "/players/me/devices");

/** Null if this device has been removed.
 * @returns {Promise<Api.Devices | null>} */
export const devicesIfAny = () =>
  requestIfGuest("GET", "/players/me/devices").catch((error) => {
    if (!isRefusal(error, SIGNED_OUT.code)) throw error;
    return null;
  });

/** @param {string} id @param {string} revision */
export const removeDevice = (id, revision) =>
  requestIfGuest("DELETE", `/players/me/devices/${id}?revision=${revision}`);

/** @type {() => Promise<Api.Link>} */
export const newLink = () => own("POST", "/players/me/links");

/** @type {(revision: string) => Promise<{code: string}>} */
export const newRecoveryCode = (revision) =>
  own("POST", "/players/me/recovery", { body: { revision } });

/** @type {() => Promise<Blob>} */
export const exportGames = () => own("GET", "/players/me/export", { isFile: true });

/** @type {() => Promise<Blob>} */
export const exportAccount = () => own("GET", "/players/me/export/account", { isFile: true });

export const erase = () => own("DELETE", "/players/me");

/** @param {string} player */
export const isErased = (player) =>
  request("GET", `/players/${player}`).then(
    () => false,
    (error) => isRefusal(error, "unknown_player") || Promise.reject(error),
  );

/** @type {(code: string) => Promise<{id: string}>} */
export const ownerOf = (code) => request("POST", "/tokens/check", { body: { code } });

/** @type {(code: string) => Promise<Api.Guest>} */
export const redeem = (code) => request("POST", "/tokens", { body: { code } });

export const dropCookie = () => request("DELETE", "/tokens/cookie");

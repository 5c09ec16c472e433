// The HTTP routes for a player's devices, codes and data. None of them makes a player.

import { Refusal } from "../sdk/http.js";
import { requestOwn } from "../server/guest.js";
import { request, SIGNED_OUT } from "../server/http.js";

/** @import * as Api from "../server/types.js" */

/** @type {typeof requestOwn} */
async function own(...args) {
  const answer = await requestOwn(...args);
  if (!answer) throw new Refusal({ ...SIGNED_OUT, code: "unauthorized" });
  return answer;
}

/** @type {() => Promise<Api.Devices>} */
export const devices = () => own("GET", "/players/me/devices");

/** @param {string} id */
export const removeDevice = (id) => own("DELETE", `/players/me/devices/${id}`);

/** @type {() => Promise<Api.Link>} */
export const newLink = () => own("POST", "/players/me/links");

/** @type {() => Promise<{code: string}>} */
export const newRecoveryCode = () => own("POST", "/players/me/recovery");

/** @type {() => Promise<Blob>} */
export const exportGames = () => own("GET", "/players/me/export", { isFile: true });

export const erase = () => own("DELETE", "/players/me");

/** @type {(code: string) => Promise<Api.Guest>} */
export const redeem = (code) => request("POST", "/tokens", { body: { code } });

export const dropCookie = () => request("DELETE", "/tokens/cookie");

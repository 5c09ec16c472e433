// Who this browser is. Nobody signs up: the first action that needs a player makes one.

import { isInherited, load, save } from "../browser/storage.js";
import { t } from "../language/words.js";
import { Refusal } from "../sdk/http.js";
import { BANNED, isRefusal, request, SIGNED_OUT } from "./http.js";

/** @import { Options } from "../sdk/http.js" */
/** @import { Guest } from "./types.js" */

const SWITCHED = { code: "switched", detail: t("error-switched") };

/** @returns {Guest | null} */
export const currentGuest = () => load("guest", null);

/** The player's name, as the server last gave it. */
export const currentName = () => load("name", "");

export const isNameLocked = () => load("nameLocked", false);

/** @param {{name: string, name_locked?: boolean} | null} player */
export function keepName(player) {
  save("name", player?.name ?? "");
  save("nameLocked", player?.name_locked ?? false);
  if (isNameLocked()) keepTypedName(null);
}

/** A name that was typed and not yet used.
 * @returns {string | null} */
export const unusedName = () => load("typedName", null);

/** What a name field shows. */
export const typedName = () => unusedName() ?? currentName();

/** @param {string | null} name */
export const keepTypedName = (name) => save("typedName", name);

/** Tells of `signedout` and `banned`, and of `switched` and `renewed` when another tab does that. */
export const guestEvents = new EventTarget();

let known = currentGuest();
let cookieSet = Promise.resolve();
/** @type {Promise<{player: Guest | null}> | undefined} */
let renewal;

/** Follow other tabs, and prolong the cookie. */
export function watchGuest() {
  function compare() {
    const before = known;
    known = currentGuest();
    if (known?.token === before?.token) return;
    guestEvents.dispatchEvent(new Event(known?.id === before?.id ? "renewed" : "switched"));
  }
  addEventListener("storage", compare);
  addEventListener("pageshow", compare);
  keepCookie();
}

/** One request at a time, so that the last player's cookie is the one that stays. */
function keepCookie() {
  cookieSet = cookieSet.then(async () => {
    const token = currentGuest()?.token;
    // The next page load makes up for a failure.
    if (token) await request("POST", "/tokens/cookie", { token }).catch(() => {});
  });
  return cookieSet;
}

/** Be this player, or nobody, from now on. Resolves once the cookie has been asked for.
 * @param {Guest | null} guest */
export function become(guest) {
  known = guest;
  keepName(guest);
  keepTypedName(null);
  save("guest", guest);
  return keepCookie();
}

/**
 * Ask the cookie for a token, in place of a missing or refused one. Only the same player's
 * replaces a refused token, for the server may yet get that player back from a backup.
 * @param {string} [refused] @param {unknown} [cause] Why it was refused.
 * @returns {Promise<Guest | null>} Null only if this browser is sure to have no player here.
 */
async function renew(refused, cause) {
  const isReplaced = () => (currentGuest()?.token ?? refused) !== refused;
  if (isReplaced()) return currentGuest();
  if (cause === BANNED.cause) throw new Refusal(BANNED);
  renewal ??= request("POST", "/tokens/renewal").finally(() => {
    renewal = undefined;
  });
  const answer = await renewal.catch((error) => {
    if (!isRefusal(error, "unauthorized")) throw error;
    if (error.cause === BANNED.cause) throw new Refusal(BANNED);
  });
  if (isReplaced()) return currentGuest();
  // An inherited token is another server's. It stays where that server keeps it.
  const kept = isInherited("guest") ? null : currentGuest();
  if (!answer || (kept && kept.id !== answer.player?.id)) throw new Refusal(SIGNED_OUT);
  if (answer.player || currentGuest()) become(answer.player);
  return answer.player;
}

/** @param {unknown} error */
const isBan = (error) => error instanceof Refusal && error.cause === BANNED.cause;

/** @param {unknown} error @returns {never} */
function tellIfSignedOut(error) {
  if (isRefusal(error, SIGNED_OUT.code)) {
    guestEvents.dispatchEvent(new Event(isBan(error) ? "banned" : "signedout"));
  }
  throw error;
}

/** This browser's player, even if local storage was lost. It makes no player. */
export const findGuest = async () => currentGuest() ?? renew();

/** The same, for a screen that gives way to the signed-out screen. */
export const identify = () => findGuest().catch(tellIfSignedOut);

/** @param {string} refused @param {string} [cause] */
export const replaceToken = (refused, cause) => renew(refused, cause).catch(tellIfSignedOut);

/** @returns {Promise<Guest>} */
export async function enrol(name = "") {
  const guest = await request("POST", "/players", { body: name ? { name } : {} });
  const fromAnotherTab = currentGuest();
  if (fromAnotherTab) return fromAnotherTab;
  become(guest);
  return guest;
}

/** A request as this browser's player, or null if it has none.
 * @param {string} method @param {string} path @param {Options} [options] */
export async function requestIfGuest(method, path, options) {
  const guest = currentGuest() ?? (await renew());
  if (!guest) return null;
  try {
    return await request(method, path, { ...options, token: guest.token });
  } catch (error) {
    if (!isRefusal(error, "unauthorized")) throw error;
    const renewed = await renew(guest.token, /** @type {Refusal} */ (error).cause);
    if (!renewed) return null;
    if (renewed.id !== guest.id) throw new Refusal(SWITCHED);
    return request(method, path, { ...options, token: renewed.token });
  }
}

/** The same, for a screen that gives way to the signed-out screen.
 * @type {typeof requestIfGuest} */
export const requestOwn = (...args) => requestIfGuest(...args).catch(tellIfSignedOut);

/** A request as this browser's player, who is made if there is none.
 * @param {string} method @param {string} path @param {object} [body] */
export async function requestAsGuest(method, path, body) {
  const answer = await requestOwn(method, path, { body });
  return answer ?? request(method, path, { body, token: (await enrol()).token });
}

// Changes this browser's player: to the one whose code was given, or to nobody.

import { rich, t } from "../language/words.js";
import { findOpenRoom, isHostOf, isWaitedIn } from "../online/own-room.js";
import { leaveQueueAs, liveLists } from "../server/api.js";
import { become, currentGuest, requestIfGuest } from "../server/guest.js";
import { isRefusal, request, SIGNED_OUT } from "../server/http.js";
import { confirm } from "../ui/confirm.js";
import { whileDeciding } from "../ui/decision.js";
import { nameOf } from "../ui/names.js";
import { ignoreRefusal } from "../ui/notices.js";
import { html, nothing, render } from "../vendor/lit-html.js";
import * as api from "./api.js";
import { recoveryPanel } from "./recovery.js";

/** @import { Devices, Guest, Me, Room } from "../server/types.js" */

/**
 * @param {string} code @param {AbortSignal} signal
 * @returns {Promise<Guest | null>} Null if the player thought better of it.
 */
export async function switchPlayer(code, signal) {
  const stakes = await whatIsLeftBehind();
  const isOtherPlayer = stakes && (await api.ownerOf(code)).id !== stakes.me.id;
  if (isOtherPlayer && !(await agreesToLeave(stakes, signal))) return null;
  const old = currentGuest();
  // The code comes first, so that a wrong one costs nobody their room.
  const guest = await api.redeem(code);
  await become(guest);
  // The switch is made, so a failure to tidy up must not be shown as a failure to switch.
  if (old?.id === guest.id) await removeDeviceOf(old).catch(ignoreRefusal);
  else if (old) await Promise.allSettled([leaveQueueAs(old), leaveRoom(old)]);
  return guest;
}

/** After the player has been erased, or this device removed, on purpose. */
export function signOut() {
  return whileDeciding(async () => {
    // A cookie that stays is of no use any more. It only brings up the signed-out screen.
    await api.dropCookie().catch(ignoreRefusal);
    become(null);
  });
}

/** @typedef {{me: Me, hasGames: boolean, room?: Room}} Stakes */

/** @returns {Promise<Stakes | null>} Null if nothing is. */
async function whatIsLeftBehind() {
  const me = await requestIfGuest("GET", "/players/me").catch((error) => {
    if (!isRefusal(error, SIGNED_OUT.code)) throw error;
  });
  if (!me) return null;
  const paths = [`/players/${me.id}/games?limit=1`, `/players/${me.id}/games?limit=1&hosted=true`];
  const [room, live, ...pages] = await Promise.all([
    findOpenRoom(),
    liveLists(),
    ...paths.map((path) => requestIfGuest("GET", path)),
  ]);
  const hasGames = [live.games, live.hosted, ...pages.map(({ games }) => games)].flat().length > 0;
  return hasGames || room ? { me, hasGames, room } : null;
}

/** @param {Stakes} stakes @param {AbortSignal} signal */
function agreesToLeave({ me, hasGames, room }, signal) {
  const more = Object.assign(document.createElement("div"), { className: "stack" });
  const recovery = recoveryPanel(signal, draw);
  function draw() {
    render(recovery.view(t("save-a-recovery-code-first")), more);
  }
  draw();
  const games = html`
    ${t("switch-games-stay")} ${me.playing.length ? html`<b>${t("switch-still-playing")}</b>` : nothing}`;
  const ofRoom = room && isHostOf(room) ? "switch-room-closes" : "switch-room-goes-on";
  const consequence = html`
    ${rich("switch-player-now", { name: nameOf(me) })} ${hasGames ? games : nothing}
    ${room ? html`<b>${t(ofRoom, { code: room.code })}</b>` : nothing}`;
  return confirm(
    { question: t("switch-players"), consequence, more, yes: t("switch"), no: t("cancel") },
    signal,
  );
}

/** @param {Guest} guest */
async function leaveRoom({ token }) {
  /** @type {{rooms: Room[]}} */
  const { rooms } = await request("GET", "/rooms", { token });
  const room = rooms.find(isWaitedIn);
  if (room) await request("POST", `/rooms/${room.code}/leave`, { token });
}

/** @param {Guest} guest */
async function removeDeviceOf({ token }) {
  /** @type {Devices} */
  const { devices } = await request("GET", "/players/me/devices", { token });
  const own = devices.find(({ current }) => current);
  if (own) await request("DELETE", `/players/me/devices/${own.id}`, { token });
}

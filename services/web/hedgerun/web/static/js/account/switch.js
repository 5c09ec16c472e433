// Changes this browser's player: to the one whose code was given, or to nobody.

import { leaveQueueAs } from "../server/api.js";
import { become, currentGuest, requestIfGuest } from "../server/guest.js";
import { isRefusal, request, SIGNED_OUT } from "../server/http.js";
import { confirm } from "../ui/confirm.js";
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
  const me = await playerWithGames();
  if (me && !(await agreesToLeave(me, signal))) return null;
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
export async function signOut() {
  // A cookie that stays is of no use any more. It only brings up the signed-out screen.
  await api.dropCookie().catch(ignoreRefusal);
  become(null);
}

/** @returns {Promise<Me | null>} */
async function playerWithGames() {
  const me = await requestIfGuest("GET", "/players/me").catch((error) => {
    if (!isRefusal(error, SIGNED_OUT.code)) throw error;
  });
  if (!me) return null;
  const { games } = await requestIfGuest("GET", `/players/${me.id}/games?limit=1`);
  return me.playing.length || games.length ? me : null;
}

/** @param {Me} me @param {AbortSignal} signal */
async function agreesToLeave(me, signal) {
  const { has_recovery_code } = await api.devices();
  if (signal.aborted) return false;
  const more = Object.assign(document.createElement("div"), { className: "stack" });
  const recovery = recoveryPanel(signal, draw);
  function draw() {
    render(recovery.view(has_recovery_code, "Save a recovery code first"), more);
  }
  draw();
  const consequence = html`
    This browser plays as <b>${nameOf(me)}</b>, who has games. They do not move to the other player.
    To be ${nameOf(me)} again, you will need a recovery code or another device.
    ${me.playing.length ? html`<b>A game is still being played.</b>` : nothing}`;
  return confirm(
    { question: "Switch players?", consequence, more, yes: "Switch", no: "Cancel" },
    signal,
  );
}

/** @param {Guest} guest */
async function leaveRoom({ token }) {
  /** @type {{rooms: Room[]}} */
  const { rooms } = await request("GET", "/rooms", { token });
  const room = rooms.find(({ status }) => status === "open");
  if (room) await request("POST", `/rooms/${room.code}/leave`, { token });
}

/** @param {Guest} guest */
async function removeDeviceOf({ token }) {
  /** @type {Devices} */
  const { devices } = await request("GET", "/players/me/devices", { token });
  const own = devices.find(({ current }) => current);
  if (own) await request("DELETE", `/players/me/devices/${own.id}`, { token });
}

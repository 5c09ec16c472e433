// On other screens, the header links to the player's room, and calls them when a game begins.

import { address, pathAt } from "../browser/address.js";
import { sound } from "../browser/sound.js";
import * as api from "../server/api.js";
import { currentGuest } from "../server/guest.js";
import { isRefusal } from "../server/http.js";
import { onMessage } from "../server/messages.js";
import { keepListening } from "../server/socket.js";
import { element } from "../ui/element.js";
import { announce, ignoreRefusal, toast } from "../ui/notices.js";
import { setCallInTitle } from "../ui/title.js";
import { html, nothing, render } from "../vendor/lit-html.js";
import { isIn, ownRoomCode, setOwnRoom } from "./own-room.js";

/** @import { Room } from "../server/types.js" */

/** @type {Room | null} The player's open room, once the server has told of it. */
let room = null;
/** @type {string | null} A game that has begun, and that the player has not yet opened. */
let game = null;
let player = currentGuest()?.id;

const isAt = (/** @type {string} */ path) => pathAt(location) === path;

onMessage((message) => {
  // Neither of the others is sent again after a lost connection.
  if (message.type === "welcome") refresh();
  if (message.type === "matched") call(message.game);
  if (message.type === "room" && message.room.code === ownRoomCode()) follow(message.room);
});

/** After a change of screen, of room or of player. */
export function updateCalls() {
  if (player !== currentGuest()?.id) [room, game, player] = [null, null, currentGuest()?.id];
  keepListening();
  draw();
  refresh();
}

async function refresh() {
  const [code, called] = [ownRoomCode(), game];
  try {
    if (player && code && !isAt(`/r/${code}`)) {
      const latest = await api.room(code);
      if (latest.game && (await api.game(latest.game)).result) setOwnRoom(null);
      else follow(latest);
    }
    if (called && (await api.game(called)).result && game === called) game = null;
  } catch (error) {
    ignoreRefusal(error);
    if (isRefusal(error, "unknown_room") && code === ownRoomCode()) setOwnRoom(null);
  }
  draw();
}

/** @param {Room} latest */
function follow(latest) {
  const { code } = latest;
  if (code !== ownRoomCode() || isAt(`/r/${code}`)) return;
  if (latest.status === "closed" || !isIn(latest)) {
    const isRemoved = latest.removed.includes(player ?? "");
    if (room && latest.reason) toast(`Room ${code} has closed.`);
    else if (room && isRemoved) toast(`The host has removed you from room ${code}.`);
  } else if (latest.game) call(latest.game);
  room = latest.status === "open" && isIn(latest) ? latest : null;
  if (room) draw();
  else setOwnRoom(null);
}

/** @param {string} id */
function call(id) {
  if (id === game || isAt(`/g/${id}`)) return;
  game = id;
  announce("Your game has begun. The link to it is at the top of the page.");
  sound("turn");
  draw();
}

function draw() {
  if (isAt(`/g/${game}`)) game = null;
  if (room?.code !== ownRoomCode()) room = null;
  setCallInTitle(game ? "● Your game has begun" : "");
  render(linkView(), element("call"));
}

function linkView() {
  if (game) return html`<a class="button primary" href=${address(`/g/${game}`)}>Game begun</a>`;
  if (!room || isAt(`/r/${room.code}`)) return nothing;
  return html`<a class="button resume" href=${address(`/r/${room.code}`)}>Your room</a>`;
}

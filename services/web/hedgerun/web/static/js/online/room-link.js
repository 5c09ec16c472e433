// On other screens, the header links to the player's room, and tells when its game begins.

import { address, pathAt } from "../browser/address.js";
import { sound } from "../browser/sound.js";
import * as api from "../server/api.js";
import { currentGuest } from "../server/guest.js";
import { isRefusal } from "../server/http.js";
import { openSocket } from "../server/socket.js";
import { element } from "../ui/element.js";
import { ignoreRefusal, toast } from "../ui/notices.js";
import { html, nothing, render } from "../vendor/lit-html.js";
import { isIn, ownRoomCode, setOwnRoom } from "./own-room.js";

/** @import { Room } from "../server/types.js" */

/** @type {{code: string, player: string, stop: AbortController, room?: Room} | null} */
let followed = null;

export function updateRoomLink() {
  const [code, player, path] = [ownRoomCode(), currentGuest()?.id, pathAt(location)];
  const isWanted = code && player && path !== `/r/${code}`;
  if (!isWanted || followed?.code !== code || followed.player !== player) {
    followed?.stop.abort();
    followed = isWanted ? { code, player, stop: new AbortController() } : null;
    if (followed) follow(followed);
  }
  const room = followed?.room;
  if (room?.game && path === `/g/${room.game}`) setOwnRoom(null);
  else render(room ? linkView(room) : nothing, element("own-room"));
}

/** @param {NonNullable<typeof followed>} watch */
function follow(watch) {
  const { code, stop } = watch;
  const forget = () => !stop.signal.aborted && ownRoomCode() === code && setOwnRoom(null);

  async function refresh() {
    try {
      const room = await api.room(code);
      // A game that cannot be read yet is about to begin.
      const game = room.game ? await api.game(room.game).catch(ignoreRefusal) : null;
      if (game?.result) forget();
      else show(room);
    } catch (error) {
      ignoreRefusal(error);
      if (isRefusal(error, "unknown_room")) forget();
    }
  }

  /** @param {Room} room */
  function show(room) {
    if (stop.signal.aborted || watch.room?.game) return;
    if (room.status === "closed" || !isIn(room)) {
      if (watch.room && room.reason) toast(`Room ${code} has closed.`);
      else if (watch.room) toast(`You are no longer in room ${code}.`);
      return forget();
    }
    watch.room = room;
    if (room.game && pathAt(location) !== `/g/${room.game}`) {
      toast(html`Your room’s game has begun. <a href=${address(`/g/${room.game}`)}>Go to it</a>`);
      sound("turn");
    }
    updateRoomLink();
  }

  // It says nothing of a lost connection: the screen on show may not need the server at all.
  openSocket(stop.signal, {
    onMessage(message) {
      if (message.type === "welcome" || message.type === "matched") refresh();
      if (message.type === "room" && message.room.code === code) show(message.room);
    },
  });
}

/** @param {Room} room */
const linkView = ({ code, game }) =>
  game
    ? html`<a class="button primary" href=${address(`/g/${game}`)}>Game begun</a>`
    : html`<a class="button resume" href=${address(`/r/${code}`)}>Your room</a>`;

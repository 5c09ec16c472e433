// On other screens, the header shows what the player waits for, and calls them when a game begins.

import { address, isAt, isAtABoard } from "../browser/address.js";
import { sound } from "../browser/sound.js";
import { showTurns } from "../daily/turns.js";
import { t } from "../language/words.js";
import { incomingCall, outgoingCall, tellOf } from "../meeting/header.js";
import { incoming, isFromYou, isToYou, onChallenge } from "../meeting/own-challenges.js";
import { awaitedVariant, keepWait } from "../meeting/own-wait.js";
import { followPlayer } from "../push/subscription.js";
import { navigate } from "../router.js";
import * as api from "../server/api.js";
import { currentGuest } from "../server/guest.js";
import { isRefusal } from "../server/http.js";
import { onMessage } from "../server/messages.js";
import { keepListening } from "../server/socket.js";
import { followTournamentGames } from "../tournaments/next-game.js";
import { linkedTournament, refreshOwnTournament } from "../tournaments/own-tournament.js";
import { element } from "../ui/element.js";
import { announce, ignoreRefusal, toast } from "../ui/notices.js";
import { setCallInTitle } from "../ui/title.js";
import { html, nothing, render } from "../vendor/lit-html.js";
import { isIn, ownRoomCode, setOwnRoom } from "./own-room.js";

/** @import { Room } from "../server/types.js" */

const WAIT_CHECK_MS = 30_000;

/** @type {Room | null} The player's open room, once the server has told of it. */
let room = null;
/** @type {string | null} A game that has begun, and that the player has not yet opened. */
let game = null;
let player = currentGuest()?.id;

const incomingView = incomingCall(draw);

onMessage((message) => {
  // Neither of the others is sent again after a lost connection.
  if (message.type === "welcome") refresh();
  if (message.type === "matched") call(message.game);
  if (message.type === "matched") followWait().catch(ignoreRefusal);
  if (message.type === "room" && message.room.code === ownRoomCode()) follow(message.room);
});

followTournamentGames();

onChallenge((challenge) => {
  const { id, game, speed, rematch_of } = challenge;
  tellOf(challenge);
  if (game && (isFromYou(challenge) || isToYou(challenge)) && !isAt(`/c/${id}`)) {
    call(game);
    const isAwaited = isAt(`/g/${rematch_of}`) || (speed !== "daily" && isFree());
    if (isFromYou(challenge) && isAwaited) navigate(`/g/${game}`);
  }
  draw();
});

// Nothing announces a ticket that has expired.
setInterval(() => followWait().catch(ignoreRefusal), WAIT_CHECK_MS);

/** At a board, a tap that is under way would land on the new game's board. */
const isFree = () => !document.hidden && !isAtABoard() && !document.querySelector("dialog");

async function followWait() {
  if (!awaitedVariant() || isAt("/wait")) return;
  const ticket = await api.ticket();
  if (!awaitedVariant() || isAt("/wait")) return;
  keepWait(ticket);
  if (ticket.game) call(ticket.game);
  if (ticket.game && isFree()) navigate(`/g/${ticket.game}`);
  if (ticket.status === "idle" && !game) toast(t("wait-ended"));
  draw();
}

/** After a change of screen, of room or of player. */
export function updateCalls() {
  if (player !== currentGuest()?.id) [room, game, player] = [null, null, currentGuest()?.id];
  keepListening();
  showTurns();
  followPlayer();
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
    await followWait();
    await refreshOwnTournament();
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
    if (room && latest.reason) toast(t("room-has-closed", { code }));
    else if (room && isRemoved) toast(t("removed-from-room", { code }));
  } else if (latest.game) call(latest.game);
  room = latest.status === "open" && isIn(latest) ? latest : null;
  if (room) draw();
  else setOwnRoom(null);
}

/** @param {string} id */
function call(id) {
  if (id === game || isAt(`/g/${id}`)) return;
  game = id;
  announce(t("spoken-game-begun"));
  sound("turn");
  draw();
}

function draw() {
  if (isAt(`/g/${game}`)) game = null;
  if (room?.code !== ownRoomCode()) room = null;
  const challenged = incoming().length ? `● ${t("title-challenged")}` : "";
  setCallInTitle(game ? `● ${t("title-game-begun")}` : isAtABoard() ? "" : challenged);
  render(linkView(), element("call"));
}

function linkView() {
  if (game)
    return html`<a class="button primary" href=${address(`/g/${game}`)}>${t("game-begun")}</a>`;
  return (
    incomingView() ??
    (room && wayBack(`/r/${room.code}`, t("your-room"))) ??
    (linkedTournament() && wayBack(`/t/${linkedTournament()}`, t("mode-tournament"))) ??
    outgoingCall() ??
    (awaitedVariant() && wayBack("/wait", t("still-waiting"))) ??
    nothing
  );
}

/** @param {string} path @param {string} label */
const wayBack = (path, label) =>
  isAt(path) ? null : html`<a class="button resume" href=${address(path)}>${label}</a>`;

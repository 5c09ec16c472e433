// The daily games that wait for the player's move. They are known on every screen, for the tab's
// title. A socket message says when to read them again, so nothing is asked while nothing happens.

import { currentGuest, requestIfGuest } from "../server/guest.js";
import { onMessage } from "../server/messages.js";
import { ignoreRefusal } from "../ui/notices.js";
import { setTurnsInTitle } from "../ui/title.js";
import { notePlaysDaily } from "./memory.js";

/** @import { Game, LiveGame, LiveGames } from "../server/types.js" */

const changes = new EventTarget();
/** @type {Map<string, number>} The plies that a game's screen has seen, which a list may lack. */
const plies = new Map();
/** @type {{player: string, lists: LiveGames} | null} */
let latest = null;
let [asked, answered] = [0, 0];

/** @param {{speed: string | null}} gameOrRoom */
export const isDaily = ({ speed }) => speed === "daily";

/** All of the player's live games, as they were last read. */
export const ownGames = () =>
  latest && latest.player === currentGuest()?.id ? latest.lists : null;

/** @param {LiveGame} game On one device it is always the player's turn. */
export const awaitsDailyMove = (game) =>
  isDaily(game) && game.is_your_turn && game.mode !== "device";

/** Those with the least time left come first. */
export const waitingGames = () =>
  (ownGames()?.games ?? [])
    .filter((game) => awaitsDailyMove(game) && game.ply >= (plies.get(game.id) ?? 0))
    .toSorted((a, b) => (a.turn_ms ?? 0) - (b.turn_ms ?? 0));

export const showTurns = () => setTurnsInTitle(waitingGames().length);

/** @param {Game} game As its screen shows it. */
export function noteProgress({ id, ply, result }) {
  plies.set(id, result ? Infinity : ply);
  showTurns();
}

export async function readOwnGames() {
  const [player, request] = [currentGuest()?.id, ++asked];
  /** @type {LiveGames | undefined} */
  const lists = player && (await requestIfGuest("GET", "/players/me/playing").catch(ignoreRefusal));
  if (!player || !lists || request < answered) return;
  [latest, answered] = [{ player, lists }, request];
  if (lists.games.some(isDaily)) notePlaysDaily();
  showTurns();
  changes.dispatchEvent(new Event("read"));
}

/** @param {AbortSignal} signal @param {() => void} listener */
export const onOwnGames = (signal, listener) =>
  changes.addEventListener("read", listener, { signal });

/** A move may have been made on another device, or a message lost with a connection. */
function catchUp() {
  if (ownGames()?.games.some(isDaily) ?? true) readOwnGames();
}

onMessage((message) => {
  if (message.type === "daily_turn") readOwnGames();
  if (message.type === "welcome") catchUp();
  if (message.type === "challenge" && isDaily(message.challenge)) notePlaysDaily();
  if (message.type === "room" && isDaily(message.room)) notePlaysDaily();
});
document.addEventListener("visibilitychange", () => {
  if (!document.hidden && waitingGames().length) readOwnGames();
});

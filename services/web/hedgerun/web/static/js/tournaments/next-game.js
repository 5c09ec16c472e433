// Takes the player to each of their tournament games, once, from any screen.

import { isAt, isAtABoard } from "../browser/address.js";
import { load, save } from "../browser/storage.js";
import { t } from "../language/words.js";
import { navigate, showAgain } from "../router.js";
import * as api from "../server/api.js";
import { currentGuest } from "../server/guest.js";
import { onMessage, passOn } from "../server/messages.js";
import { confirm } from "../ui/confirm.js";
import { openDialog } from "../ui/dialog.js";
import { ignoreRefusal } from "../ui/notices.js";
import { html, render } from "../vendor/lit-html.js";
import { isAtProjector, ownTournamentId } from "./own-tournament.js";

/** @import { Game } from "../server/types.js" */

// Long enough to read a result, and for a tap that was meant for the last board to land on nothing.
const WARNING_MS = 1_500;
const OPENED_KEPT = 10;
const BEGUN = t("your-tournament-game-has-begun");
const SECOND_GAME = {
  question: BEGUN,
  consequence: t("second-game-by-tournament"),
  yes: t("go-to-it"),
};

/** @type {Set<string>} */
const underWay = new Set();

/** All tabs share this, so that only one of them goes. @returns {string[]} */
const opened = () => load("openedTournamentGames", []);

/** A game that the server has lost starts again under the same id.
 * @param {Pick<Game, "id" | "started_at">} game */
const keyOf = ({ id, started_at }) => `${currentGuest()?.id} ${id} ${started_at}`;

/** @param {Pick<Game, "id" | "started_at">} game */
export function noteOpened(game) {
  const others = opened().filter((key) => key !== keyOf(game));
  save("openedTournamentGames", [keyOf(game), ...others].slice(0, OPENED_KEPT));
}

/** @param {string} id */
export async function goToGame(id) {
  if (underWay.has(id)) return;
  underWay.add(id);
  await callAndGo(id).catch(ignoreRefusal);
  underWay.delete(id);
}

/** @param {string} id */
async function callAndGo(id) {
  const game = await api.game(id);
  if (opened().includes(keyOf(game))) return;
  const { result, speed, seats, tournament } = game;
  const seat = seats.find(({ player }) => player === currentGuest()?.id);
  if (result || speed === "daily" || !seat || seat.state === "left") return;
  // The sound and the header's link, also if that message was lost with a connection.
  passOn({ type: "matched", game: id, tournament });
  if (isAtProjector()) return;
  if (document.hidden) {
    return document.addEventListener("visibilitychange", () => goToGame(id), { once: true });
  }
  const isAgreed = isAt(`/g/${id}`) || !isAtABoard() || (await leavesBoard());
  noteOpened(game);
  if (!isAgreed) return;
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  // At its address, the screen may still say that the game is lost.
  if (isAt(`/g/${id}`)) showAgain();
  else navigate(`/g/${id}`);
}

/** It asks only if leaving could lose a game against people. */
async function leavesBoard() {
  const here = (await api.liveGames()).find(({ id }) => isAt(`/g/${id}`));
  const isAgainstPeople = here && here.mode !== "computer" && here.mode !== "device";
  if (isAgainstPeople && here.speed && here.speed !== "daily" && here.state === "playing") {
    return confirm(SECOND_GAME, new AbortController().signal);
  }
  const view = html`<h2>${BEGUN}</h2><p class="quiet">${t("taking-you-there")}</p>`;
  openDialog(BEGUN, "centred", (dialog) => render(view, dialog));
  return new Promise((resolve) => setTimeout(resolve, WARNING_MS, true));
}

async function catchUp() {
  for (const { id, tournament } of await api.liveGames()) if (tournament) await goToGame(id);
}

export function followTournamentGames() {
  onMessage((message) => {
    if (message.type === "matched" && message.tournament) goToGame(message.game);
    if (message.type === "welcome" && ownTournamentId()) catchUp().catch(ignoreRefusal);
  });
}

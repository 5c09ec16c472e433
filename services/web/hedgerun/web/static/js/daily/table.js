// What a daily game's screen does differently: it lets go when it is hidden, and leads on to the
// next game.

import { address } from "../browser/address.js";
import { t } from "../language/words.js";
import { pushOffer } from "../push/views.js";
import { icon } from "../ui/icons.js";
import { html, nothing } from "../vendor/lit-html.js";
import { noteResultsSeen } from "./memory.js";
import { isDaily, noteProgress, onOwnGames, waitingGames } from "./turns.js";

/** @import { Feed } from "../sdk/feed.js" */
/** @import { Table } from "../game/screen.js" */

/** The server pushes nothing about a game that is watched, so a hidden tab must not watch.
 * @param {Feed} feed @param {AbortSignal} signal @param {() => void} draw */
export function followDaily(feed, signal, draw) {
  if (!isDaily(feed.game)) return;
  const follow = () => (document.hidden ? feed.pause() : feed.resume());
  document.addEventListener("visibilitychange", follow, { signal });
  if (document.hidden) feed.pause();
  onOwnGames(signal, draw);
}

/** @param {Table} table */
export function noteShown({ game, you }) {
  if (!isDaily(game) || you === null) return;
  noteProgress(game);
  if (game.result) noteResultsSeen([game.id]);
}

/** Also when the tab is hidden, and its feed has not heard of the turn.
 * @param {Table} table */
export const isAwaited = ({ game }) => waitingGames().some(({ id }) => id === game.id);

/** In place of the buttons for a wall, which have no use until the next turn.
 * @param {Table} table */
export function betweenTurnsView(table) {
  if (!isDaily(table.game) || table.toMove) return null;
  const home = html`<a class="button" href=${address("/")}>${t("all-your-games")}</a>`;
  return html`<div class="row between-turns">${pushOffer(table.redraw)}${nextLink(table) ?? home}</div>`;
}

/** @param {Table} table */
export function afterTheEndView(table) {
  const link = isDaily(table.game) && nextLink(table);
  return link ? html`<div class="row between-turns learning">${link}</div>` : nothing;
}

/** @param {Table} table */
function nextLink({ game }) {
  const others = waitingGames().filter(({ id }) => id !== game.id);
  if (!others.length) return null;
  return html`
    <a class="button primary" href=${address(`/g/${others[0].id}`)}>
      ${others.length > 1 ? t("next-game-of", { count: others.length }) : t("next-game")}${icon("next")}
    </a>`;
}

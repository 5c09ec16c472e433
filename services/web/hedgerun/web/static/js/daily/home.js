// For the first screen: daily games that ended while the player was away, and their daily rooms.

import { address } from "../browser/address.js";
import { formatTime } from "../browser/time.js";
import { t } from "../language/words.js";
import { pastGames } from "../players/api.js";
import { gameRow } from "../players/history.js";
import * as api from "../server/api.js";
import { currentGuest } from "../server/guest.js";
import { onMessage } from "../server/messages.js";
import { describeClocks } from "../ui/clock-choice.js";
import { icon } from "../ui/icons.js";
import { ignoreRefusal } from "../ui/notices.js";
import { html, nothing } from "../vendor/lit-html.js";
import { noteResultsSeen, playsDaily, seenResults } from "./memory.js";
import { isDaily, onOwnGames, ownGames } from "./turns.js";

/** @import { PastGame, Room, Variant } from "../server/types.js" */

const ROWS_ON_SHOW = 2;

/** @param {AbortSignal} signal @param {Variant[]} variants
 * @param {Promise<{rooms: Room[]} | void>} firstRooms @param {() => void} draw */
export function dailyNews(signal, variants, firstRooms, draw) {
  const player = currentGuest()?.id ?? "";
  /** @type {PastGame[]} */
  let ended = [];
  /** @type {Room[]} */
  let rooms = [];
  /** @type {string[] | null} */
  let live = null;

  /** Whoever has left or resigned knows how the game ended.
   * @param {PastGame} game */
  function isNews(game) {
    const { reason, winner } = game.result;
    const wasGivenUp = reason === "left" || reason === "resigned";
    return isDaily(game) && (!wasGivenUp || game.seats[winner ?? -1]?.player === player);
  }

  async function readEnded() {
    const history = await pastGames(player, {}).catch(ignoreRefusal);
    if (!history) return;
    const seen = seenResults();
    ended = history.games.filter((game) => isNews(game) && !seen.includes(game.id));
    draw();
  }

  async function readRooms(reading = api.ownRooms().catch(ignoreRefusal)) {
    const own = await reading;
    rooms = own?.rooms.filter((room) => isDaily(room) && room.status === "open") ?? rooms;
    draw();
  }

  function dismiss() {
    noteResultsSeen(ended.map(({ id }) => id));
    ended = [];
    draw();
  }

  // A history costs the server much, so it is read once, and again only when a game has gone.
  onOwnGames(signal, () => {
    const now = (ownGames()?.games ?? []).filter(isDaily).map(({ id }) => id);
    if (playsDaily() && (!live || live.some((id) => !now.includes(id)))) readEnded();
    live = now;
  });
  onMessage((message) => {
    const mayHaveMissedNews = message.type === "welcome" && rooms.length;
    if (mayHaveMissedNews || (message.type === "room" && isDaily(message.room))) readRooms();
  }, signal);
  readRooms(firstRooms);

  return () => {
    const results = ended.map((game) => gameRow(game, variants, player, false, `/g/${game.id}`));
    const clear = html`
      <button class="square plain" aria-label=${t("clear-these-results")} @click=${dismiss}>${icon("cross")}</button>`;
    return [
      listView(t("ended-while-away"), results, "more-results", clear),
      listView(t("waiting-for-players"), rooms.map(roomRow), "more-rooms"),
    ];
  };
}

/** @param {string} title @param {unknown[]} rows @param {string} moreId Counts the rest.
 * @param {unknown} [button] */
export function listView(title, rows, moreId, button = nothing) {
  if (!rows.length) return nothing;
  const others = rows.slice(ROWS_ON_SHOW);
  const more = html`
    <details>
      <summary>${t(moreId, { count: others.length })}</summary>
      <ul class="games">${others}</ul>
    </details>`;
  return html`
    <section class="live-games" aria-label=${title}>
      <div class="caption"><h2>${title}</h2>${button}</div>
      <ul class="games">${rows.slice(0, ROWS_ON_SHOW)}</ul>
      ${others.length ? more : nothing}
    </section>`;
}

/** @param {Room} room */
const roomRow = ({ code, members, seats, closes_in_ms, ...times }) => html`
  <li>
    <a href=${address(`/r/${code}`)}>
      <span class="badge">${icon("room")}</span>
      <b>${t("room-named", { code })}</b>
      <span class="quiet small">${t("time-left", { time: formatTime(closes_in_ms ?? 0) })}</span>
      <span class="quiet small about">
        ${t("players-of-seats", { count: members.length, seats })} · ${describeClocks(times)}
      </span>
    </a>
  </li>`;

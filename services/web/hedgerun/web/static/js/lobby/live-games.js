// The player's live games, on the first screen and in their list of games.

import { pawnBadge } from "../board/pieces.js";
import { address } from "../browser/address.js";
import { every, onWake } from "../browser/time.js";
import { dailyNews } from "../daily/home.js";
import { awaitsDailyMove, isDaily, onOwnGames, ownGames, readOwnGames } from "../daily/turns.js";
import { rich, t } from "../language/words.js";
import { isWaitedIn, setOwnRoom } from "../online/own-room.js";
import * as api from "../server/api.js";
import { onMessage } from "../server/messages.js";
import { describeTime } from "../ui/clock-choice.js";
import { loadStyles } from "../ui/element.js";
import { describeVariant, levelName, nameOf, namesOf, variantById } from "../ui/names.js";
import { ignoreRefusal } from "../ui/notices.js";
import { html, nothing } from "../vendor/lit-html.js";

/** @import { ListedGame, LiveGame, LiveGames, Variant } from "../server/types.js" */

const REFRESH_MS = 10_000; // no socket message tells of a turn in a game that is not watched
const DAILY_REFRESH_MS = 60_000; // one does in a daily game, but none of its end
const DAILY_TURNS_ON_SHOW = 3;

/** @param {AbortSignal} signal @param {Variant[]} variants @param {(view: unknown) => void} show */
export async function followLiveGames(signal, variants, show) {
  let isRead = false; // what another screen has read may be old
  async function refresh() {
    // The name may have been changed on another device.
    if (!document.hidden) await Promise.all([readOwnGames(), api.me().catch(ignoreRefusal)]);
  }
  function draw() {
    const lists = isRead && ownGames();
    show([lists ? shortList(lists, variants) : nothing, news()]);
  }
  function hasOnlyDailyGames() {
    const games = ownGames()?.games ?? [];
    return games.length > 0 && games.every(isDaily);
  }
  // The room may have been entered on another device.
  const rooms = api.ownRooms().catch(ignoreRefusal);
  rooms.then((own) => {
    const room = own?.rooms.find(isWaitedIn);
    if (room && !signal.aborted) setOwnRoom(room.code);
  });
  await loadStyles("players");
  const news = dailyNews(signal, variants, rooms, draw);
  onOwnGames(signal, () => {
    isRead = true;
    draw();
  });
  every(REFRESH_MS, signal, () => hasOnlyDailyGames() || refresh());
  every(DAILY_REFRESH_MS, signal, () => hasOnlyDailyGames() && refresh());
  onWake(signal, refresh);
  onMessage(({ type }) => (type === "matched" || type === "error") && refresh(), signal);
  await refresh();
}

/** The most pressing games, with the others folded away so that the panel stays in view.
 * @param {LiveGames} lists @param {Variant[]} variants */
function shortList(lists, variants) {
  const rows = liveRows(lists, variants);
  if (!rows.length) return nothing;
  const shown = Math.min(lists.games.filter(awaitsDailyMove).length || 1, DAILY_TURNS_ON_SHOW);
  const [first, others] = [rows.slice(0, shown), rows.slice(shown)];
  const yours = byUrgency(lists.games)
    .slice(shown)
    .filter((game) => game.is_your_turn).length;
  const more = html`
    <details>
      <summary>${t(yours ? "more-games-with-turns" : "more-games", { count: others.length, yours })}</summary>
      <ul class="games">${others}</ul>
    </details>`;
  return html`
    <section class="live-games" aria-label=${t("still-playing")}>
      <ul class="games">${first}</ul> ${others.length ? more : nothing}
    </section>`;
}

/** First where it is the player's turn, by the time left, and then where others play too.
 * @param {LiveGame[]} games */
function byUrgency(games) {
  /** @param {LiveGame} game */
  const leftMs = (game) => (game.is_your_turn && game.turn_ms) || Number.MAX_SAFE_INTEGER;
  /** @param {LiveGame} game */
  const rank = ({ is_your_turn, mode }) =>
    2 * Number(is_your_turn) + Number(mode !== "computer" && mode !== "device");
  return games.toSorted((a, b) => leftMs(a) - leftMs(b) || rank(b) - rank(a));
}

/** @param {LiveGames} lists @param {Variant[]} variants */
export const liveRows = ({ games, hosted }, variants) => [
  ...byUrgency(games).map((game) => gameRow(game, variants)),
  ...hosted.map((game) => hostedRow(game, variants)),
];

/** @param {ListedGame} game @param {Variant[]} variants */
const hostedRow = ({ id, variant, ply, turn, seats }, variants) => html`
  <li>
    <a href=${address(`/g/${id}`)}>
      ${pawnBadge(seats[turn ?? 0].colour)}
      <b>${t("a-game-that-you-host")}</b><span></span>
      <span class="quiet small about">
        ${namesOf(seats)} · ${describeVariant(variantById(variants, variant))} · ${t("fact-move", { number: ply + 1 })}
      </span>
    </a>
  </li>`;

/** @param {LiveGame} game @param {Variant[]} variants */
function gameRow(game, variants) {
  const { id, mode, ply, seats, seat, turn, turn_ms, is_your_turn } = game;
  const left = is_your_turn && turn_ms !== null && describeTime(Math.floor(turn_ms / 1000));
  return html`
    <li>
      <a class=${is_your_turn ? "your-turn" : ""} href=${address(`/g/${id}`)}>
        ${pawnBadge(seats[mode === "device" ? (turn ?? seat) : seat].colour)}
        <b><span class="unseen">${t("back-to-your-game")}: </span>${standing(game)}</b>
        <span class="quiet small">${left ? t("time-left", { time: left }) : nothing}</span>
        <span class="quiet small about">
          ${company(game)} · ${describeVariant(variantById(variants, game.variant))} · ${t("fact-move", { number: ply + 1 })}
        </span>
      </a>
    </li>`;
}

/** @param {LiveGame} game */
function standing({ mode, state, seats, turn, is_your_turn }) {
  if (state === "taken_over") return t("a-computer-has-your-seat");
  if (state === "out" && mode !== "device") return t("you-are-out");
  return is_your_turn && mode !== "device"
    ? t("your-turn")
    : rich("to-move", { name: nameOf(seats[turn ?? 0]) });
}

/** @param {LiveGame} game */
function company({ mode, seats, seat }) {
  const others = seats.filter((_, index) => mode === "device" || index !== seat);
  if (mode === "computer") return t("against", { names: levelName(others[0].bot ?? "normal") });
  return rich(mode === "device" ? "on-one-device" : "against", { names: namesOf(others) });
}

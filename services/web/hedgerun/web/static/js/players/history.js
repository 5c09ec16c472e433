// A player's games, newest first, a page at a time.

import { pawnBadge } from "../board/pieces.js";
import { address } from "../browser/address.js";
import { ownSeat } from "../game/state.js";
import { hasStandIn, ratingChange, verdict } from "../game/words.js";
import { locale, rich, t } from "../language/words.js";
import { currentGuest } from "../server/guest.js";
import {
  describeVariant,
  kindOf,
  labelledName,
  modeName,
  namesOf,
  variantById,
} from "../ui/names.js";
import { action } from "../ui/notices.js";
import { html, nothing } from "../vendor/lit-html.js";
import { pastGames } from "./api.js";

/** @import { History, PastGame, Variant } from "../server/types.js" */

const DATE = new Intl.DateTimeFormat(locale, { dateStyle: "medium" });
const FIRST_PAGE = "5"; // on a phone, what comes after the list is still within a swipe

export const NO_GAMES = html`<p class="blank">${t("no-games-yet")}</p>`;

/** @param {string} player */
export const latestGames = (player, hosted = false) =>
  pastGames(player, { limit: FIRST_PAGE, hosted: `${hosted}` });

/**
 * @param {{player: string, variants: Variant[], first: History, memory: {pages?: History},
 *   hosted?: boolean}} source
 * @param {() => void} draw
 */
export function historyList({ player, variants, first, memory, hosted = false }, draw) {
  let { games, next } = withOlder(first, memory.pages);

  const showOlder = action(async () => {
    const page = await pastGames(player, { before: next ?? "", hosted: `${hosted}` });
    games = [...games, ...page.games];
    next = page.next;
    memory.pages = { games, next };
    draw();
    // The button may be gone, and the keyboard goes on from the first new game anyway.
    const firstNew = document.querySelector(`.games a[href$="/${page.games[0]?.id}"]`);
    if (firstNew instanceof HTMLElement) firstNew.focus();
  });

  return () => {
    const rows = games.map((game) => gameRow(game, variants, player, hosted));
    return html`
      ${rows.length ? html`<ul class="games">${rows}</ul>` : NO_GAMES}
      ${next ? html`<button @click=${showOlder}>${t("show-older-games")}</button>` : nothing}`;
  };
}

/** The newest games, and the older ones that were on show before, if they join up.
 * @param {History} newest @param {History} [before] */
function withOlder(newest, before) {
  const seam = before?.games.findIndex(({ id }) => id === newest.games.at(-1)?.id) ?? -1;
  if (!before || seam < 0) return newest;
  return { games: [...newest.games, ...before.games.slice(seam + 1)], next: before.next };
}

/** @param {PastGame} game @param {Variant[]} variants @param {string} player @param {boolean} hosted */
export function gameRow(game, variants, player, hosted, path = `/review/${game.id}`) {
  const { mode, rated, result, seats } = game;
  const seat = ownSeat(game, player);
  // Beside someone else's rating, "You win!" would read as if it were theirs.
  const you = player === currentGuest()?.id ? seat : null;
  const change = seats[seat ?? -1]?.rating;
  const rival = seat !== null && seats.length === 2 && mode !== "computer" && seats[1 - seat];
  const winner = seats[result.winner ?? -1];
  const kind = winner && !hasStandIn(winner) && kindOf(winner);
  const facts = [
    hosted ? namesOf(seats) : modeName(mode),
    rated && t("fact-rated"),
    rival && rich("fact-against", { name: labelledName(rival) }),
  ];
  const when = DATE.format(new Date(game.ended_at));
  return html`
    <li>
      <a href=${address(path)}>
        ${pawnBadge(seats[result.winner ?? seat ?? 0].colour)}
        <b>${verdict({ seats, you }, result)} ${kind ? html`<span class="tag">${kind}</span>` : nothing}</b>
        <span class="quiet small">${when}</span>
        <span class="quiet small about">
          ${facts.filter(Boolean).map((fact, index) => [index ? t("fact-separator") : "", fact])}
          · ${describeVariant(variantById(variants, game.variant))}${helpIn(game)}
          ${change ? html`<span class="rated">${rich("fact-rating", { change: ratingChange(change) })}</span>` : nothing}
        </span>
      </a>
    </li>`;
}

/** @param {PastGame} game */
function helpIn({ start_ply, takebacks, had_a_hint }) {
  const helps = [
    start_ply && t("fact-from-a-position"),
    takebacks && t("count-takebacks", { count: takebacks }),
    had_a_hint && t("fact-with-hints"),
  ];
  return helps.filter(Boolean).map((help) => ` · ${help}`);
}

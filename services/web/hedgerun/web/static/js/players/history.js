// A player's games, newest first, a page at a time.

import { pawnBadge } from "../board/pieces.js";
import { address } from "../browser/address.js";
import { ownSeat } from "../game/state.js";
import { ratingChange, verdict } from "../game/words.js";
import { currentGuest } from "../server/guest.js";
import { describeVariant, MODES, nameOf, variantById } from "../ui/names.js";
import { action } from "../ui/notices.js";
import { html, nothing } from "../vendor/lit-html.js";
import { pastGames } from "./api.js";

/** @import { Game, History, PastGame, Variant } from "../server/types.js" */

const DATE = new Intl.DateTimeFormat(undefined, { dateStyle: "medium" });
const FIRST_PAGE = "5"; // on a phone, what comes after the list is still within a swipe

export const NO_GAMES = html`<p class="blank">No games yet.</p>`;

/** @param {string} player */
export const latestGames = (player) => pastGames(player, { limit: FIRST_PAGE });

/**
 * @param {{player: string, variants: Variant[], first: History, live?: Game[]}} source
 * @param {() => void} draw
 */
export function historyList({ player, variants, first, live = [] }, draw) {
  let { games, next } = first;

  const showOlder = action(async () => {
    const page = await pastGames(player, { before: next ?? "" });
    games = [...games, ...page.games];
    next = page.next;
    draw();
  });

  return () => {
    const rows = [...live, ...games].map((game) => gameRow(game, variants, player));
    return html`
      ${rows.length ? html`<ul class="games">${rows}</ul>` : NO_GAMES}
      ${next ? html`<button @click=${showOlder}>Show older games</button>` : nothing}`;
  };
}

/** @param {Game | PastGame} game @param {Variant[]} variants @param {string} player */
function gameRow(game, variants, player) {
  const { id, mode, rated, result, seats } = game;
  const seat = ownSeat(game, player);
  // Beside someone else's rating, "You win!" would read as if it were theirs.
  const you = player === currentGuest()?.id ? seat : null;
  const change = seats[seat ?? -1]?.rating;
  const rival = seat !== null && seats.length === 2 && mode !== "computer" && seats[1 - seat];
  const when = result && "ended_at" in game ? DATE.format(new Date(game.ended_at)) : "Now";
  return html`
    <li>
      <a href=${address(`/${result ? "review" : "g"}/${id}`)}>
        ${pawnBadge(seats[result?.winner ?? seat ?? 0].colour)}
        <b>${result ? verdict({ seats, you }, result) : "Still playing"}</b>
        <span class="quiet small">${when}</span>
        <span class="quiet small about">
          ${MODES[mode]}${rated ? ", rated" : ""}${rival ? html`, against ${nameOf(rival)}` : nothing}
          · ${describeVariant(variantById(variants, game.variant))}
          ${change ? html`<span class="rated">Rating ${ratingChange(change)}</span>` : nothing}
        </span>
      </a>
    </li>`;
}

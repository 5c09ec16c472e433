// The player's own games and ratings.

import { pawnBadge } from "../board/pieces.js";
import { address } from "../browser/address.js";
import { ownSeat } from "../game/state.js";
import { verdict } from "../game/words.js";
import * as api from "../server/api.js";
import { currentGuest } from "../server/guest.js";
import { counted, describeVariant, familyOf, MODES, nameOf, variantById } from "../ui/names.js";
import { action } from "../ui/notices.js";
import { html, nothing } from "../vendor/lit-html.js";

/** @import { Visit } from "../router.js" */
/** @import { Game, Me, PastGame, Variant } from "../server/types.js" */

const DATE = new Intl.DateTimeFormat(undefined, { dateStyle: "medium" });

/** @param {Visit} visit */
export async function profileScreen(visit) {
  const [variants, me] = await Promise.all([api.variants(), currentGuest() && api.me()]);
  const [live, firstPage] = await Promise.all([
    Promise.all(me?.playing.map(api.game) ?? []),
    me ? api.pastGames(me.id, null) : { games: [], next: null },
  ]);
  let { games, next } = firstPage;

  const showOlder = action(async () => {
    const page = await api.pastGames(me?.id ?? "", next);
    games = [...games, ...page.games];
    next = page.next;
    draw();
  });

  function draw() {
    const rows = [...live, ...games].map((game) => gameRow(game, variants, me));
    visit.draw(
      "Your games",
      html`
        <section class="card sheet wide">
          <h1>Your games</h1>
          ${me ? html`<p class="quiet">This browser plays as <b>${nameOf(me)}</b>.</p>` : nothing}
          ${ratingsView(me)}
          ${rows.length ? html`<ul class="games">${rows}</ul>` : html`<p class="blank">No games yet.</p>`}
          ${next ? html`<button @click=${showOlder}>Show older games</button>` : nothing}
          <div class="row">
            <a class="button primary" href=${address("/")}>New game</a>
            <a class="button" href=${address("/review")}>Open a record</a>
          </div>
        </section>`,
    );
  }

  draw();
}

/** @param {Me | null} me */
function ratingsView(me) {
  const ratings = Object.entries(me?.ratings ?? {}).map(
    ([id, { rating, deviation, games }]) => html`
      <li>
        <span>${familyOf({ id })} rating</span>
        <b class="big-figure">${Math.round(rating)}</b>
        <span class="quiet small">± ${Math.round(deviation)} · ${counted(games, "game")}</span>
      </li>`,
  );
  return ratings.length ? html`<ul class="ratings" aria-label="Ratings">${ratings}</ul>` : nothing;
}

/** @param {Game | PastGame} game @param {Variant[]} variants @param {Me | null} me */
function gameRow(game, variants, me) {
  const { id, mode, rated, result, seats } = game;
  const you = ownSeat(game, me?.id ?? null);
  const when = "ended_at" in game ? DATE.format(new Date(game.ended_at)) : "Now";
  return html`
    <li>
      <a href=${address(`/${result ? "review" : "g"}/${id}`)}>
        ${pawnBadge(seats[result?.winner ?? you ?? 0].colour)}
        <b>${result ? verdict({ seats, you }, result) : "Still playing"}</b>
        <span class="quiet small">${when}</span>
        <span class="quiet small about">
          ${MODES[mode]}${rated ? ", rated" : ""} · ${describeVariant(variantById(variants, game.variant))}
        </span>
      </a>
    </li>`;
}

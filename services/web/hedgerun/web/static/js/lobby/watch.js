// The games that anyone may watch, as small boards.

import { Layout } from "../board/layout.js";
import { pawnBadge } from "../board/pieces.js";
import { boardView } from "../board/view.js";
import { address } from "../browser/address.js";
import { every, onWake } from "../browser/time.js";
import { t } from "../language/words.js";
import * as api from "../server/api.js";
import { describeVariant, labelledName, variantById } from "../ui/names.js";
import { ignoreRefusal } from "../ui/notices.js";
import { html } from "../vendor/lit-html.js";

/** @import { Visit } from "../router.js" */
/** @import { ListedGame, Variant } from "../server/types.js" */

const REFRESH_MS = 4_000;

const NO_GAMES = html`
  <p class="blank">${t("no-live-games")}</p>
  <a class="button primary" href=${address("/")}>${t("play-a-game")}</a>`;

/** @param {Visit} visit */
export async function watchScreen(visit) {
  const variants = await api.variants();
  /** @type {string[]} */
  let order = [];

  async function refresh() {
    const { games } = await api.listedGames();
    // New games go to the end, so that no board moves away under a finger.
    order = [...new Set([...order, ...games.map(({ id }) => id)])];
    const shown = games.toSorted((a, b) => order.indexOf(a.id) - order.indexOf(b.id));
    order = shown.map(({ id }) => id);
    const cards = shown.map((game) => gameCard(game, variantById(variants, game.variant)));
    visit.draw(
      t("live-games"),
      html`
        <section class="gallery-page">
          <h1>${t("live-games")}</h1>
          ${cards.length ? html`<ul class="gallery small-boards">${cards}</ul>` : NO_GAMES}
        </section>`,
    );
  }

  await refresh();
  const refreshIfSeen = () => document.hidden || refresh().catch(ignoreRefusal);
  every(REFRESH_MS, visit.signal, refreshIfSeen);
  onWake(visit.signal, refreshIfSeen);
}

/** @param {ListedGame} game @param {Variant} variant */
function gameCard({ id, ply, turn, pawns, walls, seats, rated }, variant) {
  const board = boardView({ variant, layout: new Layout(variant.size), pawns, walls, turn });
  const players = seats.map(
    (seat) => html`
      <span class="player">
        ${pawnBadge(seat.colour)}${labelledName(seat)}
      </span>`,
  );
  return html`
    <li>
      <a class="card" href=${address(`/g/${id}`)}>
        <div aria-hidden="true">${board}</div>
        <div>${players}</div>
        <span class="quiet small">${describeVariant(variant)}${rated ? ` · ${t("fact-rated")}` : ""} · ${t("fact-move", { number: ply + 1 })}</span>
      </a>
    </li>`;
}

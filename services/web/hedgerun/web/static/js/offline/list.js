// The games that this browser keeps, for the first screen.

import { pawnBadge } from "../board/pieces.js";
import { address } from "../browser/address.js";
import { listView } from "../daily/home.js";
import { verdict } from "../game/words.js";
import { rich, t } from "../language/words.js";
import { positionsOf } from "../rules/position.js";
import { resultOf } from "../rules/record.js";
import { describeVariant, nameOf, namesOf, seatsNamed, variantById } from "../ui/names.js";
import { html } from "../vendor/lit-html.js";
import { localGames } from "./games.js";

/** @import { Variant } from "../server/types.js" */
/** @import { LocalGame } from "./games.js" */

/** @param {Variant[]} variants */
export function localGamesView(variants) {
  const rows = localGames().map((game) => gameRow(game, variantById(variants, game.variant)));
  return listView(t("local-games"), rows, "more-games");
}

/** @param {LocalGame} game @param {Variant} variant */
function gameRow(game, variant) {
  const last = positionsOf(variant, game)[game.moves.length];
  const [seats, result] = [seatsNamed(variant, game.names), resultOf(last)];
  const seat = seats[last.turn ?? last.winner ?? 0];
  return html`
    <li>
      <a href=${address(`/local/${game.id}`)}>
        ${pawnBadge(seat.colour)}
        <b>${result ? verdict({ seats, you: null }, result) : rich("to-move", { name: nameOf(seat) })}</b>
        <span></span>
        <span class="quiet small about">${namesOf(seats)} · ${describeVariant(variant)}</span>
      </a>
    </li>`;
}

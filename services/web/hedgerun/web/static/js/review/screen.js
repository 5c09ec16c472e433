// Steps through a game, from positions that the server has worked out.

import { Layout } from "../board/layout.js";
import { ownSeat } from "../game/state.js";
import * as api from "../server/api.js";
import { currentGuest, findGuest } from "../server/guest.js";
import { capitalised, variantById } from "../ui/names.js";
import { announce, ignoreRefusal } from "../ui/notices.js";
import { reviewView } from "./view.js";

/** @import { Visit } from "../router.js" */
/** @import { Game, Position } from "../server/types.js" */

/** @param {Visit} visit */
export async function reviewScreen(visit) {
  const [game] = await Promise.all([api.game(visit.key), findGuest().catch(ignoreRefusal)]);
  const { variant, starter, moves } = game;
  const { positions } = await api.positions({ variant, starter, moves });
  await review(visit, positions, game);
}

/** @param {Visit} visit @param {Position[]} positions @param {Game} [game] None for a record. */
export async function review(visit, positions, game) {
  const variant = variantById(await api.variants(), positions[0].variant);
  const seats =
    game?.seats ??
    variant.seats.map(({ colour }) => ({
      colour,
      name: capitalised(colour),
      player: null,
      bot: null,
    }));
  const you = game ? ownSeat(game, currentGuest()?.id ?? null) : null;
  const layout = new Layout(variant.size, seats[you ?? 0].colour);
  const end = positions.length - 1;
  let ply = end;

  /** @param {number} wanted */
  function goTo(wanted) {
    ply = Math.min(Math.max(wanted, 0), end);
    draw();
    announce(ply ? `Move ${ply}: ${positions[ply].move}` : "The start");
  }

  function draw() {
    visit.draw("Review", reviewView({ variant, layout, seats, you, game, positions, ply, goTo }));
    keepCurrentMoveInView();
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const wanted = { ArrowLeft: ply - 1, ArrowRight: ply + 1, Home: 0, End: end }[event.key];
    if (wanted === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    goTo(wanted);
  }

  addEventListener("keydown", onKey, { signal: visit.signal });
  draw();
}

/** Not `scrollIntoView`, which on a phone would also scroll the board away. */
function keepCurrentMoveInView() {
  const move = document.querySelector(".moves [aria-current=true]");
  const list = move?.closest(".moves");
  if (move instanceof HTMLElement && list) list.scrollTop = move.offsetTop - list.clientHeight / 2;
}

// Steps through a game, from positions that the server has worked out.

import { Layout } from "../board/layout.js";
import { ownSeat } from "../game/state.js";
import * as api from "../server/api.js";
import { currentGuest, findGuest } from "../server/guest.js";
import { capitalised, variantById } from "../ui/names.js";
import { announce, ignoreRefusal } from "../ui/notices.js";
import { reviewView } from "./view.js";

/** @import { Visit } from "../router.js" */
/** @import { Game, Replay, Variant } from "../server/types.js" */

/** @param {Visit} visit */
export async function reviewScreen(visit) {
  const [game] = await Promise.all([api.game(visit.key), findGuest().catch(ignoreRefusal)]);
  const { variant, starter, moves } = game;
  await review(visit, await api.positions({ variant, starter, moves }), { game });
}

/**
 * @param {Visit} visit @param {Replay} replay
 * @param {{game?: Game, chooser?: () => unknown}} source A record has no game.
 * @returns {Promise<(other: Replay) => void>} Shows another record in its place.
 */
export async function review(visit, replay, { game, chooser }) {
  const variants = await api.variants();
  let table = tableOf(replay, variants, game);
  const lastPly = () => table.positions.length - 1;
  let ply = Math.min(visit.memory.ply ?? lastPly(), lastPly());

  /** @param {number} wanted */
  function goTo(wanted) {
    ply = visit.memory.ply = Math.min(Math.max(wanted, 0), lastPly());
    draw();
    announce(ply ? `Move ${ply}: ${table.positions[ply].move}` : "The start");
  }

  function draw() {
    visit.draw("Review", reviewView({ ...table, ply, goTo, chooser: chooser?.() }));
    keepCurrentMoveInView();
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const wanted = { ArrowLeft: ply - 1, ArrowRight: ply + 1, Home: 0, End: lastPly() }[event.key];
    const isTyping = event.target instanceof HTMLInputElement;
    if (wanted === undefined || event.altKey || event.metaKey || isTyping) return;
    event.preventDefault();
    goTo(wanted);
  }

  addEventListener("keydown", onKey, { signal: visit.signal });
  draw();
  return (other) => {
    table = tableOf(other, variants);
    goTo(lastPly());
  };
}

/** @param {Replay} replay @param {Variant[]} variants @param {Game} [game] */
function tableOf({ positions, record }, variants, game) {
  const variant = variantById(variants, positions[0].variant);
  const seats =
    game?.seats ??
    variant.seats.map(({ colour }, seat) => ({
      colour,
      name: record.names[seat] ?? capitalised(colour),
      player: null,
      bot: null,
    }));
  const you = game ? ownSeat(game, currentGuest()?.id ?? null) : null;
  const layout = new Layout(variant.size, seats[you ?? 0].colour);
  return { variant, layout, seats, you, game, positions, ending: game?.result ?? record.result };
}

/** Not `scrollIntoView`, which on a phone would also scroll the board away. */
function keepCurrentMoveInView() {
  const move = document.querySelector(".moves [aria-current=true]");
  const list = move?.closest(".moves");
  if (move instanceof HTMLElement && list) list.scrollTop = move.offsetTop - list.clientHeight / 2;
}

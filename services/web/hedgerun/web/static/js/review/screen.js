// Steps through a game or a record.

import { focusBoard } from "../board/keys.js";
import { Layout } from "../board/layout.js";
import { ownSeat } from "../game/state.js";
import { rich, t } from "../language/words.js";
import { ENGINE_IS_OFF, isEngineOff } from "../learning/fair-play.js";
import { momentOf } from "../learning/practice.js";
import { routesOnShow } from "../learning/routes.js";
import { Trial } from "../learning/trial.js";
import { moveWords } from "../learning/words.js";
import { missedWinsView } from "../puzzles/missed-wins.js";
import { positionsOf } from "../rules/position.js";
import * as api from "../server/api.js";
import { currentGuest, findGuest } from "../server/guest.js";
import { loadStyles } from "../ui/element.js";
import { seatsNamed, variantById } from "../ui/names.js";
import { action, announce, ignoreRefusal } from "../ui/notices.js";
import { Analyser } from "./analysis.js";
import { opinionWords } from "./opinion.js";
import { askToPlayFrom } from "./play-from.js";
import { reviewView } from "./view.js";

/** @import { Visit } from "../router.js" */
/** @import { Game, Replay, Variant } from "../server/types.js" */
/** @import { Review } from "./view.js" */

const NOT_OVER = t("analysis-after-the-end");

/** @param {Visit} visit */
export async function reviewScreen(visit) {
  const [game] = await Promise.all([api.game(visit.key), findGuest().catch(ignoreRefusal)]);
  const positions = positionsOf(variantById(await api.variants(), game.variant), game);
  await review(visit, { positions, record: null, records: 1 }, { game });
}

/**
 * @param {Visit} visit @param {Replay} replay
 * @param {{game?: Game, chooser?: () => unknown}} source A record has no game.
 * @returns {Promise<(other: Replay) => void>} Shows another record in its place.
 */
export async function review(visit, replay, { game, chooser }) {
  const [variants, isOff] = await Promise.all([
    api.variants(),
    isEngineOff(),
    loadStyles("game"),
    loadStyles("learning"),
  ]);
  const isClosed = game && !game.result && !game.hints;
  const whyNoHelp = isClosed ? NOT_OVER : isOff ? ENGINE_IS_OFF : null;
  let table = tableOf(replay, variants, game);
  let analyser = new Analyser(game?.result ? { game: game.id } : table.source, visit.signal, draw);
  const lastPly = () => table.positions.length - 1;
  let ply = Math.min(visit.memory.ply ?? lastPly(), lastPly());
  let showsBetter = false;
  /** @type {Trial | null} */
  let trial = null;
  /** @type {unknown} */
  let missedWins = null;
  const sourceHere = () => ({ ...table.source, moves: table.source.moves.slice(0, ply) });

  /** @param {number} wanted @param {boolean} [withBetter] */
  function goTo(wanted, withBetter = false) {
    ply = visit.memory.ply = Math.min(Math.max(wanted, 0), lastPly());
    showsBetter = withBetter;
    trial = null;
    draw();
    keepCurrentMoveInView();
    const move = moveWords(table.positions[ply].move ?? "");
    const where = ply ? t("spoken-move", { number: ply, move }) : t("the-start");
    const place = withBetter ? t("before-move", { number: ply + 1 }) : where;
    const opinion = opinionWords(current());
    announce(opinion ? rich("place-and-opinion", { place, opinion }) : place);
  }

  function tryMoves() {
    trial = new Trial(table.variant, table.layout, momentOf(table.variant, sourceHere()), draw);
    draw();
    scrollTo(0, 0); // on a phone, the button is below the board
    focusBoard();
  }

  const playFromHere = action(() => {
    const level = game?.seats.find((seat) => seat.bot)?.bot;
    const before = { seat: table.you, level, names: table.seats.map(({ name }) => name) };
    return askToPlayFrom(visit, table.variant, sourceHere(), table.positions[ply], before);
  });

  /** @returns {Review} */
  function current() {
    return {
      ...table,
      ply,
      analyser,
      showsBetter,
      trial,
      routes: routesOnShow(table.variant, trial?.practice.now.position ?? table.positions[ply]),
      chooser: chooser?.(),
      missedWins,
      goTo,
      showBetter: (at) => goTo(at, true),
      tryMoves,
      playFromHere,
      redraw: draw,
      whyNoHelp,
    };
  }

  function draw() {
    if (!visit.signal.aborted) visit.draw(t("review"), reviewView(current()));
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const wanted = { ArrowLeft: ply - 1, ArrowRight: ply + 1, Home: 0, End: lastPly() }[event.key];
    const isTyping = event.target instanceof HTMLInputElement && event.target.type !== "checkbox";
    if (wanted === undefined || event.altKey || event.metaKey || isTyping || trial) return;
    if (document.querySelector("dialog")) return;
    event.preventDefault();
    goTo(wanted);
  }

  addEventListener("keydown", onKey, { signal: visit.signal });
  draw();
  keepCurrentMoveInView();
  // Anyone else's game costs the engine's time only when someone asks.
  const hasPlayed = game?.seats.some(({ player }) => player && player === currentGuest()?.id);
  if (hasPlayed && game?.result && !whyNoHelp && lastPly() && !visit.signal.aborted) {
    analyser.start();
    missedWinsView(game.id).then((view) => {
      missedWins = view;
      draw();
    });
  }
  return (other) => {
    table = tableOf(other, variants);
    analyser = new Analyser(table.source, visit.signal, draw);
    goTo(lastPly());
  };
}

/** @param {Replay} replay @param {Variant[]} variants @param {Game} [game] */
function tableOf({ positions, record }, variants, game) {
  const variant = variantById(variants, positions[0].variant);
  const seats = game?.seats ?? seatsNamed(variant, record?.names ?? []);
  const you = game ? ownSeat(game, currentGuest()?.id ?? null) : null;
  const layout = new Layout(variant.size, seats[you ?? 0].colour);
  const moves = positions.flatMap(({ move }) => move ?? []);
  const source = { variant: variant.id, starter: positions[0].turn ?? 0, moves };
  const ending = game?.result ?? record?.result ?? null;
  return { variant, layout, seats, you, game, positions, source, ending };
}

/** Not `scrollIntoView`, which on a phone would also scroll the board away. */
function keepCurrentMoveInView() {
  const move = document.querySelector(".moves [aria-current=true]");
  const list = move?.closest(".moves");
  if (move instanceof HTMLElement && list) list.scrollTop = move.offsetTop - list.clientHeight / 2;
}

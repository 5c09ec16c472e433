// The screen of one game, for its players and for spectators.

import { Aim } from "../board/aim.js";
import { focusBoard } from "../board/keys.js";
import { Layout } from "../board/layout.js";
import { Pointer } from "../board/pointer.js";
import { onEachSecond } from "../browser/time.js";
import { stayAwake } from "../browser/wake-lock.js";
import { followRematch } from "../online/play-again.js";
import * as api from "../server/api.js";
import { identify } from "../server/guest.js";
import { variantById } from "../ui/names.js";
import { announce, ignoreRefusal, persist } from "../ui/notices.js";
import { gameActions } from "./actions.js";
import { cueHappening, cueHurry, cueTurn } from "./cues.js";
import { showRules } from "./dialogs.js";
import { Feed } from "./feed.js";
import { isSeated, isToMove, ownSeat } from "./state.js";
import { gameView } from "./view.js";
import { ratingNews } from "./words.js";

/** @import { Visit } from "../router.js" */
/** @import { Game, Variant } from "../server/types.js" */
/** @import { Company } from "./words.js" */

/**
 * All that the views draw from, as it stands at one moment.
 * @typedef {Company & {
 *   game: Game, variant: Variant, layout: Layout, feed: Feed, aim: Aim | null, pointer: Pointer,
 *   player: string | null, seated: boolean, toMove: boolean, inPlay: AbortSignal,
 *   showRules: () => void, actions: ReturnType<typeof gameActions>,
 * }} Table
 */

/** @param {Visit} visit */
export async function gameScreen(visit) {
  const [variants, opening, guest] = await persist(visit.signal, () =>
    Promise.all([api.variants(), api.game(visit.key), identify()]),
  );
  const variant = variantById(variants, opening.variant);
  const player = guest?.id ?? null;
  const you = ownSeat(opening, player);
  const layout = new Layout(variant.size, opening.seats[you ?? 0].colour);
  const actions = gameActions(visit, opening);
  const pointer = new Pointer();
  const play = new AbortController();
  const inPlay = AbortSignal.any([visit.signal, play.signal]);
  /** @type {Aim | null} */
  let aim = null;
  let hurriedPly = -1;
  let awaitsRatings = opening.rated && !opening.result;

  const feed = new Feed(opening, visit.signal, {
    onChange: update,
    onHappening: (event) => cueHappening(table(), event),
    onSnapshot() {
      aim = null; // the same ply may now have another position
    },
    onRoom: (room) => followRematch(visit, opening.id, room),
    onFailure: visit.fail,
  });

  /** @returns {Table} */
  function table() {
    const { game } = feed;
    const seated = isSeated(game, player);
    const toMove = isToMove(game, player);
    const { seats } = game;
    return {
      game,
      seats,
      you,
      variant,
      layout,
      feed,
      aim: feed.prompt && aim,
      pointer,
      player,
      seated,
      toMove,
      inPlay,
      showRules: () => showRules(game, variant, inPlay),
      actions,
    };
  }

  function update() {
    const { game, prompt, clock } = feed;
    if (prompt && prompt.ply !== aim?.ply) {
      const pawn = game.seats[prompt.seat].pawn ?? "";
      aim = new Aim(layout, prompt, pawn, { onChange: update, onPlay: (move) => feed.play(move) });
      cueTurn(table(), aim);
    }
    if (prompt && clock.isShort && hurriedPly !== game.ply) {
      hurriedPly = game.ply;
      cueHurry();
    }
    if (game.result && awaitsRatings) showRatings().catch(ignoreRefusal);
    if (game.result || !isSeated(game, player)) play.abort();
    const focused = document.activeElement;
    visit.draw(titleOf(table()), gameView(table()));
    if (!focused?.isConnected && !visit.signal.aborted) focusBoard();
  }

  /** No event carries them. The server answers once the game has been rated. */
  async function showRatings() {
    awaitsRatings = false;
    const { seats } = await persist(visit.signal, () => api.game(opening.id));
    if (visit.signal.aborted) return;
    feed.game = { ...feed.game, seats };
    announce(ratingNews(table()));
    update();
  }

  if (visit.signal.aborted) return;
  update();
  focusBoard();
  feed.recallHistory();
  onEachSecond(() => feed.clock.waitMs ?? feed.clock.turnMs, visit.signal, update);
  stayAwake(inPlay);
}

/** @param {Table} table */
function titleOf({ game, you, seated, toMove }) {
  if (game.result) return "Game over";
  if (toMove) return "● Your turn";
  if (game.seats[you ?? -1]?.state === "taken_over") return "● Take your seat back";
  return seated ? "Playing" : "Watching";
}

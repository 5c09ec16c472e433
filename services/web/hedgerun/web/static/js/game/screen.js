// The screen of one game, for its players and for spectators.

import { Aim } from "../board/aim.js";
import { focusBoard } from "../board/keys.js";
import { Layout } from "../board/layout.js";
import { onEachSecond, onWake } from "../browser/time.js";
import { stayAwake } from "../browser/wake-lock.js";
import { followDaily, isAwaited, noteShown } from "../daily/table.js";
import { t } from "../language/words.js";
import { Coach } from "../learning/coach.js";
import { onChallenge } from "../meeting/own-challenges.js";
import { keepCopy } from "../offline/games.js";
import { goOnButton, offerToGoOn } from "../offline/go-on.js";
import { keepRelease } from "../offline/install.js";
import { followRematch, lookForRematch } from "../online/play-again.js";
import { seatRatings } from "../people/seat-ratings.js";
import { options } from "../rules/position.js";
import { Feed } from "../sdk/feed.js";
import { isToMove } from "../sdk/state.js";
import * as api from "../server/api.js";
import { identify } from "../server/guest.js";
import { findServer, isAway, onReach } from "../server/reach.js";
import { access, sharedWithPage } from "../server/socket.js";
import { wayBack } from "../tournaments/way-back.js";
import { variantById } from "../ui/names.js";
import {
  announce,
  ignoreRefusal,
  persist,
  showConnectionLost,
  toast,
  wordsOf,
} from "../ui/notices.js";
import { gameActions } from "./actions.js";
import { cueHappening, cueHurry, cueTurn } from "./cues.js";
import { showRules } from "./dialogs.js";
import { Talk } from "./phrases.js";
import { placeNews } from "./result.js";
import { boardIn, isSeated, ownSeat } from "./state.js";
import { gameView } from "./view.js";
import { ratingNews } from "./words.js";

/** @import { Visit } from "../router.js" */
/** @import { Game, Variant } from "../server/types.js" */
/** @import { Message } from "../sdk/socket.js" */
/** @import { Company } from "./words.js" */

const FIRST_RATING_PAUSE_MS = 1_000;
const SUCCESSOR_MS = 1_000; // by when the game that goes on after a takeback exists

/**
 * All that the views draw from, as it stands at one moment.
 * @typedef {Company & {
 *   game: Game, variant: Variant, layout: Layout, feed: Feed, aim: Aim | null,
 *   player: string | null, seated: boolean, toMove: boolean, inPlay: AbortSignal,
 *   untilOver: AbortSignal, hosts: boolean,
 *   showRules: () => void, actions: ReturnType<typeof gameActions>, coach: Coach, talk: Talk,
 *   play: (move: string) => void, refusal: string | null, redraw: () => void,
 *   ratingOf: ReturnType<typeof seatRatings>, wayBack: ReturnType<typeof wayBack>, goOn: unknown,
 * }} Table
 */

/** @param {Visit} visit */
export async function gameScreen(visit) {
  const loading = new AbortController();
  offerToGoOn(visit, AbortSignal.any([visit.signal, loading.signal]));
  const [variants, opening, guest] = await persist(visit.signal, () =>
    Promise.all([api.variants(), api.game(visit.key), identify()]),
  ).finally(() => loading.abort());
  if (opening.replaced_by) return visit.redirect(`/g/${opening.replaced_by}`);
  const variant = variantById(variants, opening.variant);
  const player = guest?.id ?? null;
  const you = ownSeat(opening, player);
  const layout = new Layout(variant.size, opening.seats[you ?? 0].colour);
  const actions = gameActions(visit, opening);
  const play = new AbortController();
  const end = new AbortController();
  const untilOver = AbortSignal.any([visit.signal, end.signal]);
  const inPlay = AbortSignal.any([visit.signal, play.signal]);
  /** @type {Aim | null} */
  let aim = null;
  let hurriedPly = -1;
  let awaitsPlaces = !opening.result;

  /** @type {{ply: number, detail: string} | null} Why the last move sent was not played. */
  let refused = null;
  let watches = 0;

  const feed = new Feed(access, opening, {
    signal: visit.signal,
    prompts: false,
    onChange: update,
    onHappening: (event) => isTakenBack(feed.game) || cueHappening(table(), event),
    onMessage: sharedWithPage(visit.signal, hear),
    onPhrase: (said) => talk.hear(table(), said),
    onPhraseRefused: (refusal) => toast(wordsOf(refusal)),
    onFailure: visit.fail,
  });
  const talk = new Talk();
  const coach = new Coach(variant, feed, player, update, visit.signal);
  const ratingOf = seatRatings(opening, update);
  const toTournament = wayBack(visit, opening, you !== null, end.signal, update);

  /** @param {Message} message */
  function hear(message) {
    if (message.type === "snapshot") {
      aim = null; // the same ply may now have another position
      queueMicrotask(recallHistory);
    } else if (message.type === "room") followRematch(visit, opening.id, message.room);
    else if (message.type === "welcome") watches++;
    else if (message.type === "clock" && feed.game.result && player && watches > 1) {
      lookForRematch(visit, opening.id); // word of a Play again room is not replayed
    }
  }

  const recallHistory = () => feed.recallHistory().catch(ignoreRefusal);

  /** @param {string} move */
  function playMove(move) {
    const { ply } = feed.game;
    refused = null;
    feed.play(move).catch((refusal) => {
      if (refusal.code === "closed") return;
      refused = { ply, detail: wordsOf(refusal) };
      announce(refused.detail);
      update();
    });
  }

  /** The feed knows its player once the server has greeted it. */
  const mayMove = () => isToMove(feed.game, feed.player) && !feed.pending;

  const isOwnDevice = () => opening.mode === "device" && isSeated(feed.game, player);

  function offerTurn() {
    const { ply, turn, seats } = feed.game;
    const prompt = { ply, ...options(variant, boardIn(feed.game)) };
    if (prompt.legal[0] === "pass") return; // which the server plays at once
    const pawn = seats[turn ?? 0].pawn ?? "";
    aim = new Aim(layout, prompt, pawn, { onChange: update, onPlay: playMove });
    cueTurn(table(), aim);
  }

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
      aim: mayMove() && aim?.ply === game.ply ? aim : null,
      player,
      seated,
      toMove,
      inPlay,
      untilOver,
      hosts: player !== null && game.host === player,
      wayBack: toTournament,
      goOn:
        feed.isCutOff && isAway() && isOwnDevice() ? goOnButton(visit, feed.pending?.move) : null,
      showRules: () => showRules(game, variant, untilOver),
      actions,
      coach,
      ratingOf,
      talk,
      play: playMove,
      refusal: refused?.ply === game.ply ? refused.detail : null,
      redraw: update,
    };
  }

  function update() {
    const { game, clock } = feed;
    if (visit.signal.aborted) return;
    showConnectionLost(feed.isCutOff);
    if (isTakenBack(game)) {
      feed.close();
      // The tab that asked is taken there sooner, by its answer.
      setTimeout(() => visit.redirect(`/g/${game.id}`), SUCCESSOR_MS);
      return;
    }
    if (isOwnDevice()) keepCopy(game);
    if (isOwnDevice() && feed.isCutOff) findServer();
    if (mayMove() && game.ply !== aim?.ply) offerTurn();
    if (mayMove() && clock.isShort && hurriedPly !== game.ply) {
      hurriedPly = game.ply;
      cueHurry();
    }
    if (game.result && awaitsPlaces) showPlacesAndRatings().catch(ignoreRefusal);
    if (game.result) end.abort();
    if (game.result || !isSeated(game, player)) play.abort();
    noteShown(table());
    const focused = document.activeElement;
    visit.draw(titleOf(table()), gameView(table()));
    if (!focused?.isConnected && !visit.signal.aborted) focusBoard();
  }

  /** No event carries them. */
  async function showPlacesAndRatings() {
    awaitsPlaces = false;
    const { seats, rated } = await persist(visit.signal, () => api.game(opening.id));
    if (visit.signal.aborted) return;
    feed.game = { ...feed.game, seats };
    announce([placeNews(table()), ratingNews(table())]);
    update();
    // On a short screen, the buttons that end a game are a scroll away from its result.
    if (you !== null) document.querySelector(".status")?.scrollIntoView({ block: "nearest" });
    if (rated) await showLateRatings();
  }

  /** A busy server answers before it has rated the game. */
  async function showLateRatings(pauseMs = FIRST_RATING_PAUSE_MS) {
    if (feed.game.seats.some((seat) => seat.rating)) return;
    await new Promise((resolve) => setTimeout(resolve, pauseMs));
    if (visit.signal.aborted) return;
    const { seats } = await persist(visit.signal, () => api.game(opening.id));
    if (visit.signal.aborted) return;
    feed.game = { ...feed.game, seats };
    update();
    if (seats.some((seat) => seat.rating)) announce(ratingNews(table()));
    else await showLateRatings(2 * pauseMs);
  }

  if (visit.signal.aborted) return;
  update();
  focusBoard();
  recallHistory();
  visit.signal.addEventListener("abort", () => showConnectionLost(false));
  onWake(visit.signal, () => {
    watches++;
    feed.refresh();
  });
  onEachSecond(() => feed.clock.waitMs ?? feed.clock.turnMs, visit.signal, update);
  onChallenge(update, visit.signal);
  followDaily(feed, visit.signal, update);
  onReach(update, visit.signal);
  stayAwake(inPlay);
  keepRelease(untilOver);
}

/** @param {Game} game */
const isTakenBack = ({ result }) => result?.cause === "takeback";

/** @param {Table} table */
function titleOf(table) {
  const { game, you, seated, toMove } = table;
  if (game.result) return t("game-over");
  if (toMove || isAwaited(table)) return `● ${t("your-turn")}`;
  if (game.seats[you ?? -1]?.state === "taken_over") return `● ${t("title-take-seat-back")}`;
  return seated ? t("playing") : t("watching");
}

// A game on one device that no server holds. The page's own rules judge it.

import { Aim } from "../board/aim.js";
import { focusBoard } from "../board/keys.js";
import { Layout } from "../board/layout.js";
import { readTyped } from "../board/typing.js";
import { sound } from "../browser/sound.js";
import { stayAwake } from "../browser/wake-lock.js";
import { narrateMove, verdict } from "../game/words.js";
import { t } from "../language/words.js";
import { options, play, positionsOf } from "../rules/position.js";
import { resultOf, writeRecord } from "../rules/record.js";
import { Refusal } from "../sdk/http.js";
import { isWall } from "../sdk/state.js";
import { variants } from "../server/api.js";
import { confirm } from "../ui/confirm.js";
import { saveFile } from "../ui/files.js";
import { seatsNamed, variantById } from "../ui/names.js";
import { announce } from "../ui/notices.js";
import { beginAfresh, forgetGame, keepGame, localGame } from "./games.js";
import { keepRelease } from "./install.js";
import { localGameView } from "./view.js";

/** @import { Visit } from "../router.js" */

const DELETING = {
  question: t("local-delete-question"),
  consequence: t("local-delete-consequence"),
  yes: t("local-delete"),
  no: t("cancel"),
};

/** @param {Visit} visit */
export async function localGameScreen(visit) {
  const opening = localGame(visit.key);
  if (!opening) throw new Refusal({ code: "unknown_local_game", detail: t("local-missing") });
  let game = opening;
  const variant = variantById(await variants(), game.variant);
  const layout = new Layout(variant.size);
  const company = { seats: seatsNamed(variant, game.names), you: null };
  let positions = positionsOf(variant, game);
  /** @type {Aim | null} */
  let aim = null;
  let refusal = "";
  const now = () => positions[positions.length - 1];

  const actions = {
    /** @param {string} typed */
    play(typed) {
      const read = readTyped(variant, now(), typed);
      if (!read.refusal) return advance(read.move);
      refusal = read.refusal;
      announce(refusal);
      draw();
    },
    takeBack() {
      const chosen = game.moves.findLastIndex((move) => move !== "pass");
      if (chosen < 0) return;
      positions = positions.slice(0, chosen + 1);
      announce(t("taken-back"));
      keep();
    },
    playAgain: () => visit.go(beginAfresh(variant, game.names)),
    download: () =>
      saveFile(new Blob([writeRecord(variant, game)]), `hedgerun-${game.id}.txt`, visit.signal),
    async remove() {
      if (!(await confirm(DELETING, visit.signal))) return;
      forgetGame(game.id);
      visit.redirect("/");
    },
  };

  /** @param {string} move */
  function advance(move) {
    const seat = now().turn ?? 0;
    positions.push(play(variant, now(), move));
    const result = resultOf(now());
    announce(narrateMove(company, { seat, move, by: "player" }));
    if (result) announce(verdict(company, result));
    sound(result ? "end" : isWall(move) ? "wall" : "step");
    keep();
  }

  function keep() {
    game = { ...game, moves: positions.flatMap(({ move }) => move ?? []) };
    keepGame(game);
    offerTurn();
  }

  function offerTurn() {
    const { ply, turn, pawns } = now();
    const prompt = { ply, ...options(variant, now()) };
    if (prompt.legal[0] === "pass") return advance("pass");
    const listener = { onChange: draw, onPlay: advance };
    aim = turn === null ? null : new Aim(layout, prompt, pawns[turn] ?? "", listener);
    refusal = "";
    draw();
  }

  /** Another tab may have played on, and a move here must not undo that. */
  function followOtherTabs() {
    const latest = localGame(game.id);
    if (!latest || `${latest.moves}` === `${game.moves}`) return;
    game = latest;
    positions = positionsOf(variant, game);
    offerTurn();
  }

  function draw() {
    const table = { ...company, id: game.id, variant, layout, positions, aim, refusal, actions };
    const title = t(now().turn === null ? "game-over" : "playing");
    visit.draw(title, localGameView({ ...table, redraw: draw }));
  }

  if (visit.signal.aborted) return;
  offerTurn();
  focusBoard();
  addEventListener("storage", followOtherTabs, { signal: visit.signal });
  stayAwake(visit.signal);
  keepRelease(visit.signal);
}

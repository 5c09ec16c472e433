// What a player can open during a game: the rules, and the questions before giving up.

import { rich, t } from "../language/words.js";
import { clockRule, helpView } from "../lobby/help.js";
import { confirm } from "../ui/confirm.js";
import { openDialog } from "../ui/dialog.js";
import { html, render } from "../vendor/lit-html.js";
import { hasPlayed } from "./state.js";
import { nameAt } from "./words.js";

/** @import { Game, GameView, Variant } from "../server/types.js" */
/** @import { Happening } from "../sdk/state.js" */

/** The rules, with this game's own times.
 * @param {Game} game @param {Variant} variant @param {AbortSignal} signal Closes them. */
export function showRules(
  { turn_seconds, bank_seconds, increment_seconds, mode, rated },
  variant,
  signal,
) {
  const times = {
    turn_ms: (turn_seconds ?? 0) * 1000,
    bank_ms: bank_seconds && bank_seconds * 1000,
  };
  const clock = turn_seconds
    ? clockRule("game", { ...variant, ...times }, { mode, rated }, increment_seconds)
    : t("this-game-has-no-clock");
  /** @param {HTMLDialogElement} dialog */
  const view = (dialog) => html`
    <div class="scroller" tabindex="0">${helpView(variant, clock)}</div>
    <button class="primary" autofocus @click=${() => dialog.close()}>${t("back-to-the-game")}</button>`;
  openDialog(t("rules"), "rules", (dialog) => render(view(dialog), dialog), signal);
}

/**
 * @param {"leave" | "resign"} how
 * @param {GameView} game As the server has it now: what leaving does changes as others leave.
 * @param {Happening[]} log @param {number} seat @param {AbortSignal} signal
 */
export function askToGiveUp(how, game, log, seat, signal) {
  const canWait = game.turn_seconds === null;
  const more = canWait ? html`<p class="quiet">${t("leaving-can-wait")}</p>` : null;
  const words =
    how === "leave"
      ? { question: t("leave-this-game"), yes: t("leave") }
      : { question: t("resign-this-game"), yes: t("resign"), no: t("play-on") };
  return confirm({ ...words, consequence: whatLeavingDoes(game, log, seat), more }, signal);
}

export const ENDING = {
  question: t("end-this-game-for-everyone"),
  consequence: t("end-game-consequence"),
  yes: t("end-it"),
  no: t("cancel"),
};

/** @param {GameView} game @param {Happening[]} log @param {number} seat */
function whatLeavingDoes({ seats, rated }, log, seat) {
  switch (seats[seat].on_leaving) {
    case "loses": {
      const counts = rated && hasPlayed(log, 0) && hasPlayed(log, 1);
      return rich(counts ? "leaving-loses-rated" : "leaving-loses", {
        name: nameAt(seats, 1 - seat),
      });
    }
    case "ends_game":
      return seats.length === 2 && seats[1 - seat].state === "left"
        ? t("leaving-wins")
        : t("leaving-ends-game");
    case "computer_takes_seat":
      return t("leaving-gives-seat");
    default:
      return t("leaving-changes-nothing");
  }
}

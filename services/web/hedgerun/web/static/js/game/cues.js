// Calls the player's attention, by sound, vibration and speech.

import { sound } from "../browser/sound.js";
import { vibration } from "../browser/switches.js";
import { listed, rich, t } from "../language/words.js";
import { isWall } from "../sdk/state.js";
import { announce } from "../ui/notices.js";
import { html } from "../vendor/lit-html.js";
import { tell } from "./result.js";
import { isWorthTelling, nameAt } from "./words.js";

/** @import { Aim } from "../board/aim.js" */
/** @import { Happening } from "../sdk/state.js" */
/** @import { Table } from "./screen.js" */

const BUZZ_MS = 60;

/** @param {Table} table @param {Happening} event */
export function cueHappening(table, event) {
  if (isWorthTelling(table, event)) announce(tell(table, event));
  if (event.type === "moved") sound(isWall(event.move) ? "wall" : "step");
  if (event.type === "draw" && event.action === "offered" && event.seat !== table.you)
    sound("turn");
  if (event.type === "ended") sound("end");
  if (event.type === "seat_changed" && event.state === "taken_over" && event.seat === table.you) {
    sound("hurry");
    vibrate();
  }
}

/** @param {Table} table @param {Aim} aim */
export function cueTurn({ game, you }, { steps }) {
  const whose =
    you === null
      ? rich("spoken-turn", { name: nameAt(game.seats, game.turn ?? 0) })
      : t("spoken-turn-you");
  const ways = steps.length ? t("spoken-steps", { squares: listed(steps) }) : t("spoken-no-steps");
  announce(html`${whose} ${ways}`);
  if (you === null) return; // on one device it is always the player's turn
  sound("turn");
  vibrate();
}

export function cueHurry() {
  announce(t("time-is-short"));
  sound("hurry");
  vibrate();
}

function vibrate() {
  if (vibration.isOn() && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(BUZZ_MS);
}

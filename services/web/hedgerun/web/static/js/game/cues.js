// Calls the player's attention, by sound, vibration and speech.

import { isWall } from "../board/layout.js";
import { sound, vibrate } from "../browser/sound.js";
import { nameOf } from "../ui/names.js";
import { announce } from "../ui/notices.js";
import { html } from "../vendor/lit-html.js";
import { isWorthTelling, narrate } from "./words.js";

/** @import { Aim } from "../board/aim.js" */
/** @import { Happening } from "./state.js" */
/** @import { Table } from "./screen.js" */

/** @param {Table} table @param {Happening} event */
export function cueHappening(table, event) {
  if (isWorthTelling(table, event)) announce(narrate(table, event));
  if (event.type === "moved") sound(isWall(event.move) ? "wall" : "step");
  if (event.type === "ended") sound("end");
}

/** @param {Table} table @param {Aim} aim */
export function cueTurn({ game, you }, { steps }) {
  const whose = you === null ? html`${nameOf(game.seats[game.turn ?? 0])} to move` : "Your turn";
  announce(html`${whose}. Steps: ${steps.join(", ") || "none"}.`);
  if (you === null) return; // on one device it is always the player's turn
  sound("turn");
  vibrate();
}

export function cueHurry() {
  announce("Time is short.");
  sound("hurry");
  vibrate();
}

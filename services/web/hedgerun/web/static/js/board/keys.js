// Aiming with the keyboard.

import { t } from "../language/words.js";
import { element } from "../ui/element.js";
import { announce } from "../ui/notices.js";

/** @import { Aim } from "./aim.js" */

/** @type {Record<string, (aim: Aim) => void>} */
const KEYS = {
  arrowup: (aim) => aim.nudge(0, -1),
  arrowdown: (aim) => aim.nudge(0, 1),
  arrowleft: (aim) => aim.nudge(-1, 0),
  arrowright: (aim) => aim.nudge(1, 0),
  w: (aim) => aim.toggleWall(),
  r: (aim) => aim.rotate(),
  escape: (aim) => aim.set(null),
  enter: (aim) => aim.confirm(),
  " ": (aim) => aim.confirm(),
};

/** Send the keys to the board. Its focus ring waits until one is pressed. */
export function focusBoard() {
  element("play-area").focus({ preventScroll: true, focusVisible: false });
}

/** @param {Aim | null} aim Null when it is not the player's turn. @param {KeyboardEvent} event */
export function aimByKey(aim, event) {
  const act = KEYS[event.key.toLowerCase()];
  if (!act || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault(); // also out of turn, or an early arrow would scroll the board away
  if (!aim) return;
  const before = aim.move;
  act(aim);
  if (aim.move && (aim.move !== before || aim.fault)) {
    const aimed = t(aim.wall ? "aimed-wall" : "aimed-step", { move: aim.move });
    announce(`${aimed} ${aim.fault ?? t("enter-plays-it")}`);
  }
}

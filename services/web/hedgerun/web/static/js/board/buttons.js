// The buttons that take up, turn and place a wall, and the words that go with them.

import { rich, t } from "../language/words.js";
import { icon } from "../ui/icons.js";
import { html } from "../vendor/lit-html.js";
import { focusBoard } from "./keys.js";

/** @import { Aim } from "./aim.js" */

/** What to do next with a move that is lined up.
 * @param {Aim} aim */
export function confirmingWords({ move, wall }) {
  return rich(wall ? "confirm-wall" : "confirm-step", { move });
}

/** The three keep their places, so that a second tap never lands on a different button.
 * @param {Aim | null} aim */
export function wallButtons(aim) {
  const isLinedUp = Boolean(aim?.awaitsConfirming);
  const inHand = isLinedUp && Boolean(aim?.wall);
  const canConfirm = isLinedUp && Boolean(aim?.isPlayable);
  const confirm = () => canConfirm && aim?.confirm();
  function toggleWall() {
    if (isLinedUp) aim?.set(null);
    else if (aim?.hasWalls) aim.toggleWall();
    focusBoard(); // where the arrow keys adjust it
  }
  // A long press makes no click, and a click lands on whatever is under the finger when it
  // lifts. A touch's `pointerup` always comes to the button on which it began.
  /** @param {PointerEvent} event */
  const onLift = (event) => event.pointerType === "touch" && confirm();
  /** @param {TouchEvent} event */
  const preventClick = (event) => event.cancelable && event.preventDefault();
  return html`
    <div class="row wall-buttons">
      <button aria-disabled=${!isLinedUp && !aim?.hasWalls} @click=${toggleWall}>
        ${icon(isLinedUp ? "cross" : "wall")}${isLinedUp ? t("cancel") : t("wall")}
      </button>
      <button aria-disabled=${!inHand} @click=${() => aim?.rotate()}>${icon("rotate")}${t("rotate")}</button>
      <button class="primary" aria-disabled=${!canConfirm}
        @click=${confirm} @pointerup=${onLift} @touchend=${preventClick}>
        ${icon("tick")}${t("confirm")}
      </button>
    </div>`;
}

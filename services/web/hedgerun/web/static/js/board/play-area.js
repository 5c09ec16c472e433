// A board on which moves can be made.

import { t } from "../language/words.js";
import { html } from "../vendor/lit-html.js";
import { aimByKey } from "./keys.js";
import { aimByPointer } from "./pointer.js";
import { boardView } from "./view.js";

/** @import { Aim } from "./aim.js" */
/** @import { Scene } from "./view.js" */

/**
 * @param {Scene} scene @param {Aim | null} aim Null when it is not the player's turn.
 * @param {string} [sent] A move that is on its way to the server.
 */
export function playAreaView(scene, aim, sent) {
  /** @param {PointerEvent} event */
  const onPointer = (event) => aim && aimByPointer(aim, event, scene.marks ?? []);
  const previewed = aim ? aim.move : sent;
  const board = boardView({
    ...scene,
    steps: aim?.wall && !aim.hovering ? [] : aim?.steps,
    preview: previewed ? { move: previewed, refused: Boolean(aim?.fault) } : scene.preview,
  });
  return html`
    <div id="play-area" class="play-area ${aim ? "live" : ""} ${aim?.move && !aim.fault ? "ready" : ""}"
      tabindex="0" role="application" aria-label=${t("board")} aria-describedby="keys-help"
      data-repeats=${aim?.ply ?? "not now"}
      @keydown=${(/** @type {KeyboardEvent} */ event) => aimByKey(aim, event)}
      @pointerdown=${onPointer} @pointermove=${onPointer}
      @pointerup=${onPointer} @pointercancel=${onPointer} @pointerleave=${onPointer}>
      ${board}
      <p id="keys-help" hidden>${t("keys-help")}</p>
    </div>`;
}

// At a tournament's board: the way back to the tournament, which a player takes by themselves.

import { address } from "../browser/address.js";
import { onEachSecond } from "../browser/time.js";
import { stayAwake } from "../browser/wake-lock.js";
import { t } from "../language/words.js";
import { html, nothing } from "../vendor/lit-html.js";
import { noteOpened } from "./next-game.js";

/** @import { Visit } from "../router.js" */
/** @import { Game } from "../server/types.js" */

const RESULT_MS = 8_000;

/**
 * @param {Visit} visit @param {Game} opening @param {boolean} isPlayer
 * @param {AbortSignal} end Fires when the game is over. @param {() => void} draw
 * @returns {(() => unknown) | null} The link, if the game is a tournament's.
 */
export function wayBack(visit, opening, isPlayer, end, draw) {
  if (!opening.tournament) return null;
  const path = `/t/${opening.tournament}`;
  /** @type {number | null} */
  let leavesAt = null;
  const leftMs = () => leavesAt && leavesAt - performance.now();

  /** Whoever does something on the result wants to stay. @param {Event} event */
  function stay({ target, type }) {
    if (type === "click" && !(target instanceof Element && target.closest("button, label"))) return;
    leavesAt = null;
    draw();
  }

  function countDown() {
    const { signal } = visit;
    leavesAt = performance.now() + RESULT_MS;
    onEachSecond(leftMs, signal, () => ((leftMs() ?? 1) > 0 ? draw() : visit.go(path)));
    for (const type of ["click", "keydown"]) addEventListener(type, stay, { signal });
  }

  if (isPlayer) noteOpened(opening);
  if (isPlayer && !opening.result && opening.speed !== "daily") {
    stayAwake(visit.signal);
    end.addEventListener("abort", countDown);
  }
  return () => {
    const seconds = Math.ceil((leftMs() ?? 0) / 1000);
    return html`
      <a class="button way-back ${end.aborted ? "primary" : ""}" href=${address(path)}>
        ${t("to-the-tournament")}${seconds > 0 ? html`<span aria-hidden="true">(${seconds})</span>` : nothing}
      </a>`;
  };
}

// The daily puzzle's card on the first screen.

import { Layout } from "../board/layout.js";
import { address } from "../browser/address.js";
import { t } from "../language/words.js";
import { isWall } from "../sdk/state.js";
import { requestIfGuest } from "../server/guest.js";
import { request } from "../server/http.js";
import { nowAndOnReturn } from "../server/reach.js";
import { variantById } from "../ui/names.js";
import { ignoreRefusal } from "../ui/notices.js";
import { html, svg } from "../vendor/lit-html.js";

/** @import { PuzzleView } from "../sdk/types/schemas.js" */
/** @import { Variant } from "../server/types.js" */

const WORDS = new Map([
  [null, t("daily-puzzle-new")],
  [true, t("daily-puzzle-solved")],
  [false, t("daily-puzzle-missed")],
]);

/** The card has its size at once, so nothing moves when the puzzle arrives.
 * @param {AbortSignal} signal @param {Variant[]} variants @param {() => void} onChange */
export function dailyCard(signal, variants, onChange) {
  /** @type {PuzzleView | undefined} */
  let puzzle;
  async function read() {
    puzzle =
      (await requestIfGuest("GET", "/puzzles/daily")) ?? (await request("GET", "/puzzles/daily"));
    onChange();
  }
  nowAndOnReturn(signal, () => read().catch(ignoreRefusal));
  return () => html`
    <a class="card daily-puzzle" href=${address("/puzzles/daily")}>
      ${pictureOf(puzzle, variantById(variants, puzzle?.variant ?? "wallrush-2"))}
      <b>${t("daily-puzzle")}</b>
      <span class="quiet small">${WORDS.get(puzzle?.solved ?? null)}</span>
    </a>`;
}

/** Plainer than a board, which cannot be read at this size.
 * @param {PuzzleView | undefined} puzzle @param {Variant} variant */
function pictureOf(puzzle, { size, seats }) {
  const { moves = [], starter = 0 } = puzzle ?? {};
  const layout = new Layout(size, seats[(starter + moves.length) % 2].colour);
  const walls = moves.filter(isWall).map((wall) => {
    const { x, y, shape } = layout.spotOf(wall);
    return shape === "across" ? `M${x - 0.8} ${y}h1.6` : `M${x} ${y - 0.8}v1.6`;
  });
  const pawns = seats.map(({ start, colour }, seat) => {
    const square = moves.findLast((move, ply) => (starter + ply) % 2 === seat && !isWall(move));
    const { x, y } = layout.spotOf(square ?? start);
    return svg`<circle class=${colour} cx=${x} cy=${y} r=".45" />`;
  });
  return html`
    <svg viewBox="-.4 -.4 ${size + 0.8} ${size + 0.8}" aria-hidden="true">
      <path d=${walls.join("")} />${puzzle && pawns}
    </svg>`;
}

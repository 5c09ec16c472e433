// What is drawn on a board to teach: each pawn's shortest route, and a line of play.

import { placed, tile, UNIT } from "../board/view.js";
import { isSquare, isWall } from "../sdk/state.js";
import { nothing, svg } from "../vendor/lit-html.js";
import { moverOf, SHOWN_OF_A_LINE } from "./words.js";

/** @import { Scene } from "../board/view.js" */
/** @typedef {{routes?: (string[] | null)[] | null, line?: string[]}} Aids */

const ROUTE_SPACING = 0.11; // in squares, so that routes through one square lie side by side

/** @param {Scene} scene @param {Aids} aids @returns {Scene} */
export function withAids(scene, { routes, line = [] }) {
  const under = routes?.map((route, seat) => routeView(scene, route, seat));
  const marks = line.slice(0, SHOWN_OF_A_LINE);
  return { ...scene, under, marks, over: lineView(scene, marks) };
}

/** @param {Scene} scene @param {string[] | null} route @param {number} seat */
function routeView({ variant, layout, pawns }, route, seat) {
  const start = pawns[seat];
  if (!route || !start) return nothing;
  const shift = (seat - (pawns.length - 1) / 2) * ROUTE_SPACING;
  const points = [start, ...route]
    .map((square) => layout.spotOf(square))
    .map(({ x, y }) => `${(x + shift) * UNIT},${(y + shift) * UNIT}`);
  return svg`<polyline class="route ${variant.seats[seat].colour}" points=${points.join(" ")} />`;
}

/** Each move has its number, in its mover's colour. The first is drawn last, and so on top.
 * @param {Scene} scene @param {string[]} line */
function lineView({ variant, layout, pawns, turn }, line) {
  const marks = line.map((move, index) => {
    if (!isSquare(move) && !isWall(move)) return nothing;
    const spot = layout.spotOf(move);
    const bar = svg`<path d=${spot.shape === "across" ? "M-84 0H84" : "M0-84V84"} />`;
    const { colour } = variant.seats[moverOf(index, { pawns, turn })];
    return svg`<g class="advice ${colour} ${index ? "later" : "best"}" data-advice=${move}>
      ${isSquare(move) && !index ? tile(layout, move) : nothing}
      <g transform=${placed(spot)}>
        ${isWall(move) ? bar : nothing}<circle r=${index ? 22 : 28} /><text>${index + 1}</text>
      </g>
    </g>`;
  });
  return marks.reverse();
}

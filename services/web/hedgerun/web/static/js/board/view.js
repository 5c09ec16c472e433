// The board as a picture. It knows no rules, and draws what it is given.

import { listed, t } from "../language/words.js";
import { isSquare, isWall } from "../sdk/state.js";
import { html, nothing, svg } from "../vendor/lit-html.js";
import { crown, hedge, laurels, OUTLINES, pawn } from "./pieces.js";

/** @import { Colour, Variant } from "../server/types.js" */
/** @import { Layout, Point } from "./layout.js" */

/** @typedef {{move: string, from: string | null, seat: number}} Played */
/**
 * @typedef {object} Scene
 * @property {Variant} variant
 * @property {Layout} layout
 * @property {(string | null)[]} pawns
 * @property {string[]} walls
 * @property {number | null} [turn]
 * @property {number | null} [winner]
 * @property {Played | null} [last]
 * @property {Played[]} [earlier] Other seats' moves, to mark like the last.
 * @property {string[]} [steps] The squares to mark as legal.
 * @property {{move: string, refused: boolean} | null} [preview]
 * @property {string[]} [marks] The moves that `over` gives a number.
 * @property {unknown} [under] More to draw, below the walls and pawns.
 * @property {unknown} [over] And above them.
 */

export const UNIT = 100;
const FRAME = 38;

/** @param {Scene} scene */
export function boardView(scene) {
  const { variant, layout, turn, last, earlier = [], preview } = scene;
  const side = layout.size * UNIT;
  const whole = side + 2 * FRAME;
  const mover = variant.seats[turn ?? -1]?.colour ?? "";
  const marked = last ? [...earlier, last] : earlier;
  /** @param {string} wall */
  function wallLook(wall) {
    const played = marked.find(({ move }) => move === wall);
    return played ? `wall latest ${variant.seats[played.seat].colour}` : "wall";
  }
  return html`
    <svg class="board" viewBox="${-FRAME} ${-FRAME} ${whole} ${whole}" role="img"
      aria-label=${describe(scene)}>
      <rect class="frame" x=${-FRAME} y=${-FRAME} width=${whole} height=${whole} rx="44" />
      <rect class="lawn" width=${side} height=${side} rx="20" />
      ${groundView(layout)}
      ${variant.goal === "centre" ? centreView(scene) : edgesView(scene)}
      ${marked.map((played) => trailView(scene, played))}
      <g class="steps ${mover}">${scene.steps?.map((square) => stepView(layout, square))}</g>
      ${scene.under}
      ${scene.walls.map((move) => wallView(layout, move, wallLook(move)))}
      ${variant.seats.map(({ colour }, seat) => pawnView(scene, colour, seat))}
      ${scene.over}
      <g class="preview ${mover} ${preview?.refused ? "refused" : ""}">
        ${preview && isWall(preview.move) ? wallView(layout, preview.move, "ghost") : nothing}
        ${preview && isSquare(preview.move) ? tile(layout, preview.move) : nothing}
      </g>
    </svg>`;
}

/** Where a pointer is over a board.
 * @param {SVGSVGElement} board @param {PointerEvent} event @returns {Point} */
export function pointOn(board, { clientX, clientY }) {
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(board.getScreenCTM()?.inverse());
  return { x: x / UNIT, y: y / UNIT };
}

/** The position in words, for a screen reader.
 * @param {Scene} scene */
function describe({ variant, pawns, walls }) {
  const standing = variant.seats.map(({ colour }, seat) => {
    const values = { colour: t(`colour-${colour}`), square: pawns[seat] ?? "" };
    return t(pawns[seat] ? "board-pawn" : "board-pawn-out", values);
  });
  const values = { pawns: listed(standing), walls: listed(walls) };
  return t(walls.length ? "board-position" : "board-position-no-walls", values);
}

/** @param {Point} point */
export const placed = ({ x, y }) => `translate(${x * UNIT} ${y * UNIT})`;

/** @param {Layout} layout @param {string | null} square */
export function tile(layout, square) {
  if (!square) return nothing;
  return svg`<rect x="-42" y="-42" width="84" height="84" rx="15" data-square=${square}
    transform=${placed(layout.spotOf(square))} />`;
}

/** The squares and their coordinates.
 * @param {Layout} layout */
function groundView(layout) {
  const middles = Array.from({ length: layout.size }, (_, index) => index + 0.5);
  /** @type {(x: number, y: number) => string} */
  const squareAt = (x, y) => layout.moveAt({ x, y, shape: "square" });
  /** @type {(square: string, file: boolean) => string} */
  const label = (square, file) => (file ? square[0] : square.slice(1));
  const margin = FRAME / 2 / UNIT;
  return svg`
    <g class="squares">${middles.flatMap((y) => middles.map((x) => tile(layout, squareAt(x, y))))}</g>
    <g class="coordinates">
      ${middles.map(
        (at) => svg`
          <text transform=${placed({ x: at, y: layout.size + margin })}
            >${label(squareAt(at, 0), layout.isUpright)}</text>
          <text transform=${placed({ x: -margin, y: at })}
            >${label(squareAt(0, at), !layout.isUpright)}</text>`,
      )}
    </g>`;
}

/** @param {Scene} scene */
function centreView({ variant, layout }) {
  const [centre] = variant.seats[0].goal;
  return svg`<g class="centre">
    ${tile(layout, centre)}<g transform=${placed(layout.spotOf(centre))}>${crown}</g>
  </g>`;
}

/** Each goal edge wears its pawn's colour and outline. A corner that two share wears both colours.
 * @param {Scene} scene */
function edgesView({ variant, layout }) {
  /** @param {string} square */
  const isShared = (square) => variant.seats.filter(({ goal }) => goal.includes(square)).length > 1;
  return variant.seats.map(
    ({ colour, goal }) => svg`<g class="edge ${colour}">
      ${goal.map((square) => tile(layout, square))}
      ${goal
        .filter((square) => !isShared(square))
        .map(
          (square) =>
            svg`<path d=${OUTLINES[colour]} transform="${placed(layout.spotOf(square))} scale(.42)" />`,
        )}
    </g>`,
  );
}

/** @param {Scene} scene @param {Played} played */
function trailView({ variant, layout }, { move, from, seat }) {
  if (!isSquare(move)) return nothing;
  return svg`<g class="trail ${variant.seats[seat].colour}">
    ${tile(layout, from)}${tile(layout, move)}
  </g>`;
}

/** @param {Layout} layout @param {string} square */
const stepView = (layout, square) =>
  svg`<g data-step=${square}>
    ${tile(layout, square)}<circle r="13" transform=${placed(layout.spotOf(square))} />
  </g>`;

/** @param {Layout} layout @param {string} move @param {string} look */
function wallView(layout, move, look) {
  const spot = layout.spotOf(move);
  return svg`<g class="hedge ${look}" data-wall=${move} transform=${placed(spot)}>
    <g>${hedge(spot.shape === "across")}</g>
  </g>`;
}

/** @param {Scene} scene @param {Colour} colour @param {number} seat */
function pawnView({ layout, pawns, turn, winner }, colour, seat) {
  const square = pawns[seat];
  if (!square) return nothing;
  const { x, y } = layout.spotOf(square);
  const mood = seat === winner ? "won" : seat === turn ? "moving" : "";
  // Placed by style and not by attribute, which is what lets it glide.
  return svg`<g class="pawn ${colour} ${mood}" data-at=${square}
    .style=${`transform: translate(${x * UNIT}px, ${y * UNIT}px)`}>
    <circle class="halo" r="42" /><g>${pawn(colour)}${seat === winner ? laurels : nothing}</g>
  </g>`;
}

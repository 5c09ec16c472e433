// The pawns, the hedges and the crown, each drawn around (0, 0) with 100 units to a square.

import { t } from "../language/words.js";
import { html, svg } from "../vendor/lit-html.js";

/** @import { Colour } from "../server/types.js" */

/** Each colour has an outline of its own, for those who cannot tell the colours apart. */
export const OUTLINES = {
  amber: "M0-33a33 33 0 1 0 0 66 33 33 0 0 0 0-66z",
  pink: "M0-21C10-40 36-33 36-10 36 8 16 24 5 32q-5 3-10 0C-16 24-36 8-36-10-36-33-10-40 0-21z",
  teal: "M-9-30q9-13 18 0l25 45q7 15-10 15h-48q-17 0-10-15z",
  violet: "M-17-30h34q13 0 13 13v34q0 13-13 13h-34q-13 0-13-13v-34q0-13 13-13z",
};
const EYE_LEVEL = { amber: -3, pink: -5, teal: 4, violet: -3 };

const HEDGE = `M-84-7${"a12 12 0 0 1 21 0".repeat(8)}a7 7 0 0 1 0 14
  ${"a12 12 0 0 1-21 0".repeat(8)}a7 7 0 0 1 0-14z`;
const LEAVES = `M-75-5${"l2-1m8 10 2 1m9-10".repeat(7)}l2-1`;
const BLOSSOMS = "M-56-3h0M-27 4h0M0-4h0M28 4h0M55-3h0";

/** @param {Colour} colour */
export const pawn = (colour) => svg`
  <path class="shade" d=${OUTLINES[colour]} transform="translate(0 6)" />
  <path class="body" d=${OUTLINES[colour]} />
  <g class="face" transform="translate(0 ${EYE_LEVEL[colour]})">
    <path class="eyes" d="M-10-5v6m20-6v6" />
    <path d="M-6 12q6 5 12 0" />
  </g>`;

/** A pawn to stand beside a name.
 * @param {Colour} colour */
export const pawnBadge = (colour) => html`
  <svg class="badge ${colour}" viewBox="-40 -38 80 80" role="img" aria-label=${t(`colour-${colour}`)}>
    ${pawn(colour)}
  </svg>`;

/** @param {boolean} across */
export function hedge(across) {
  const turn = `rotate(${across ? 0 : 90})`;
  return svg`
    <path class="shade" d=${HEDGE} transform="translate(0 6) ${turn}" />
    <g transform=${turn}>
      <path class="body" d=${HEDGE} />
      <path class="leaves" d=${LEAVES} />
      <path class="blossoms" d=${BLOSSOMS} />
    </g>`;
}

export const crown = svg`<path class="crown" d="M-22 18-26-14-11-2 0-21 11-2 26-14 22 18z" />`;

/** What a winner wears: the crown, in a ring of petals. */
export const laurels = svg`
  <circle class="petals" r="66" pathLength="12" />
  <g transform="translate(7 -40) rotate(12) scale(.8)">${crown}</g>`;

// Each seat's chances through a game, as bands of colour that add up to the whole height.

import { listed, t } from "../language/words.js";
import { percent } from "../learning/words.js";
import { colourName } from "../ui/names.js";
import { html, svg } from "../vendor/lit-html.js";

/** @import { Review } from "./view.js" */

/** Each seat's chance in a position, once the engine or the end of the game has told.
 * @param {Review} review @param {number} ply @returns {number[] | undefined} */
export function chancesAt({ analyser, positions, seats }, ply) {
  const { winner } = positions[ply];
  if (winner === null || !analyser.isDone) return analyser.plies[ply]?.chances;
  return seats.map((_, seat) => Number(seat === winner));
}

/** @param {Review} review */
export function graphView(review) {
  const { analyser, positions, seats, you, ply, goTo } = review;
  const end = positions.length - 1;
  const known = positions.flatMap((_, at) => {
    // A game that ended off the board has no chances for its last position.
    const chances = chancesAt(review, at) ?? (at === end && chancesAt(review, at - 1));
    return chances ? [{ at, chances }] : [];
  });
  const order = seats.map((_, place) => (place + (you ?? 0)) % seats.length);
  /** @param {number} at */
  const across = (at) => (100 * at) / end;
  // The highest band is drawn first, down to the bottom, and each lower one over it.
  const bands = order.map((seat, place) => {
    const tops = known.map(({ at, chances }) => {
      const share = order.slice(0, place + 1).reduce((sum, lower) => sum + chances[lower], 0);
      return `${across(at)},${100 - 100 * share}`;
    });
    return svg`<polygon class=${seats[seat].colour}
      points="${across(known[0]?.at ?? 0)},100 ${tops.join(" ")} ${across(known.at(-1)?.at ?? 0)},100" />`;
  });
  const gaps = analyser.withheld.map(
    (at) => svg`<rect x=${across(at - 1)} width=${across(2)} height="100" />`,
  );
  const marks = analyser.plies.map(
    ({ ply, seat, verdict }) =>
      verdict &&
      html`<i class="${verdict} ${seats[seat].colour}" .style=${`left: ${across(ply + 1)}%`}></i>`,
  );
  /** @param {PointerEvent} event */
  function seek({ currentTarget, clientX, buttons }) {
    const { left, width } = /** @type {Element} */ (currentTarget).getBoundingClientRect();
    const wanted = Math.round((end * (clientX - left)) / width);
    if (buttons && wanted !== ply) goTo(wanted);
  }
  return html`
    <div class="chances" role="img" aria-label=${describe(review, known)}
      @pointerdown=${seek} @pointermove=${seek}>
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        ${bands.reverse()}${gaps}<path class="half" d="M0 50H100" /><path d="M${across(ply)} 0V100" />
      </svg>
      ${marks}
    </div>`;
}

/** @param {Review} review @param {{chances: number[]}[]} known */
function describe({ seats }, known) {
  const ranges = seats.map(({ colour }, seat) => {
    const chances = known.map((each) => each.chances[seat]);
    const [from, to] = [chances[0], chances[chances.length - 1]].map(percent);
    return t("chances-range", { colour: colourName(colour), from, to });
  });
  return known.length ? t("chances-graph", { ranges: listed(ranges) }) : t("chances-unknown");
}

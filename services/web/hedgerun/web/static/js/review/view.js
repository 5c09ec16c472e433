// One position of a game under review, and the ways to another.

import { pawnBadge } from "../board/pieces.js";
import { boardView } from "../board/view.js";
import { address } from "../browser/address.js";
import { downloadLink } from "../game/controls.js";
import { verdict } from "../game/words.js";
import { icon } from "../ui/icons.js";
import { describeVariant, nameOf } from "../ui/names.js";
import { seatCard } from "../ui/seat-card.js";
import { html, nothing } from "../vendor/lit-html.js";

/** @import { Layout } from "../board/layout.js" */
/** @import { Company } from "../game/words.js" */
/** @import { Game, Position, Replay, Result, Variant } from "../server/types.js" */
/** @import { IconName } from "../ui/icons.js" */

/**
 * @typedef {Company & {
 *   variant: Variant, layout: Layout, game?: Game, positions: Position[], ply: number,
 *   goTo: (ply: number) => void, ending: Replay["record"]["result"], chooser: unknown,
 * }} Review
 */

/** Endings that the last position does not show. */
const OFF_THE_BOARD = {
  goal: null,
  timeouts: "A player ran out of time twice in a row.",
  bank: "Everyone else used up their time.",
  left: "A player left the game.",
  abandoned: "The game was abandoned.",
  move_limit: "The game reached its limit of moves.",
};

/** @param {Review} review */
export function reviewView(review) {
  const { variant, layout, game, positions, ply } = review;
  const position = positions[ply];
  const before = positions[ply - 1];
  const seat = before?.turn ?? 0;
  const last = position.move ? { move: position.move, seat, from: before.pawns[seat] } : null;
  const onward = game
    ? html`<a class="button" href=${address(`/g/${game.id}`)}>Back to the game</a>${downloadLink(game.id)}`
    : html`<a class="button" href=${address("/review")}>Open another record</a>`;
  return html`
    <div class="table" data-ply=${ply}>
      ${headingView(review, seat)} ${seatsView(review)}
      <div class="play-area">${boardView({ ...position, variant, layout, last })}</div>
      <div class="controls">${stepperView(review)}</div>
      <section class="side card" aria-labelledby="about-game">
        <h2 id="about-game">${describeVariant(variant)}</h2>
        ${review.chooser} ${movesView(review)}
        <div class="row">${onward}</div>
      </section>
    </div>`;
}

/** @param {Review} review @param {number} mover */
function headingView(review, mover) {
  const { seats, ending, positions, ply } = review;
  const { move } = positions[ply];
  // The verdict needs no reason, and a record may give none.
  const result = ply === positions.length - 1 && /** @type {Result | null} */ (ending);
  const seat = seats[(result ? result.winner : positions[ply - 1]?.turn) ?? -1];
  const played = move ? html`${nameOf(seats[mover])}: ${move}` : "The start";
  return html`
    <div class="status ${seat?.colour} ${result ? "lit" : ""}">
      ${seat ? pawnBadge(seat.colour) : nothing}
      <h1>${result ? verdict(review, result) : played}</h1>
    </div>`;
}

/** @param {Review} review */
function seatsView({ variant, seats, you, positions, ply }) {
  const { turn, walls_left, distances } = positions[ply];
  const cards = seats.map((seat, index) =>
    seatCard({
      ...seat,
      walls_left: walls_left[index],
      stock: variant.walls,
      isActive: index === turn,
      note: index === you ? "You" : "",
      figure: distances[index] === null ? "Out" : `${distances[index]} to go`,
    }),
  );
  return html`<ul class="seats" aria-label="Players">${cards}</ul>`;
}

/** @param {Review} review */
function stepperView(review) {
  const { positions, ply, goTo, ending } = review;
  const end = positions.length - 1;
  const why = ply === end && OFF_THE_BOARD[ending?.reason ?? "goal"];
  /** @param {IconName} name @param {string} label @param {number} to */
  const button = (name, label, to) => html`
    <button aria-label=${label} aria-disabled=${to === ply} @click=${() => goTo(to)}>${icon(name)}</button>`;
  return html`
    <p class="hint"><span>Move ${ply} of ${end}${why ? `. ${why}` : nothing}</span></p>
    <div class="row">
      ${button("first", "To the start", 0)} ${button("previous", "Previous move", Math.max(ply - 1, 0))}
      ${button("next", "Next move", Math.min(ply + 1, end))} ${button("last", "To the end", end)}
    </div>`;
}

/** @param {Review} review */
function movesView({ seats, positions, ply, goTo }) {
  // One tab stop for the whole list: the arrow keys do the rest.
  const moves = positions.slice(1).map(
    ({ move }, index) => html`
      <li>
        <button class="plain" aria-current=${index + 1 === ply} @click=${() => goTo(index + 1)}
          tabindex=${index + 1 === Math.max(ply, 1) ? 0 : -1}>
          ${pawnBadge(seats[positions[index].turn ?? 0].colour)}${move}
        </button>
      </li>`,
  );
  return html`<ol class="moves" aria-label="Moves">${moves}</ol>`;
}

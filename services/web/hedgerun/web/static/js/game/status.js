// Whose turn it is, and how each seat stands.

import { pawnBadge } from "../board/pieces.js";
import { formatTime } from "../browser/time.js";
import { capitalised, nameOf } from "../ui/names.js";
import { seatCard } from "../ui/seat-card.js";
import { html, nothing } from "../vendor/lit-html.js";
import { verdict } from "./words.js";

/** @import { Seat } from "../server/types.js" */
/** @import { Table } from "./screen.js" */

/** @param {Table} table */
export function statusView(table) {
  const { game, variant, feed, you, toMove } = table;
  const seat = game.seats[(game.result ? game.result.winner : game.turn) ?? -1];
  const { turnMs, isShort } = feed.clock;
  const showsClock = turnMs !== null && seat && !seat.bot;
  const turnWords = toMove && you !== null ? "Your turn" : seat && html`${nameOf(seat)} to move`;
  return html`
    <div class="status ${seat?.colour} ${toMove || game.result ? "lit" : ""}">
      ${seat ? pawnBadge(seat.colour) : nothing}
      <h1>${game.result ? verdict(table, game.result) : turnWords}</h1>
      ${
        showsClock
          ? html`
            <span class="clock ${isShort ? "short" : ""}" role="timer" aria-label="Time for this turn"
              >${formatTime(turnMs)}</span>
            <span class="fuse" .style=${`scale: ${Math.min(turnMs / variant.turn_ms, 1)} 1`}></span>`
          : nothing
      }
    </div>`;
}

/** @param {Table} table */
export function seatsView({ game, variant, feed, you }) {
  const banksMs = feed.clock.banksMs(game);
  const cards = game.seats.map((seat, index) =>
    seatCard({
      ...seat,
      stock: variant.walls,
      isActive: index === game.turn,
      note: noteOn(seat, index === you, game.result !== null),
      figure: banksMs && !seat.bot ? formatTime(banksMs[index]) : "",
    }),
  );
  return html`<ul class="seats" aria-label="Players">${cards}</ul>`;
}

/** @param {Seat} seat @param {boolean} isYou @param {boolean} isOver */
function noteOn({ state, bot, connected }, isYou, isOver) {
  if (state === "out") return "Out";
  if (state === "left") return "Left";
  if (state === "taken_over") return "Stand-in";
  if (bot) return `${capitalised(bot)} computer`;
  if (isYou) return "You";
  return connected || isOver ? "" : "Away";
}

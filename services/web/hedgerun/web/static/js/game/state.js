// What the page reads from a game and its log.

import { isSquare } from "../sdk/state.js";

/** @import { Played } from "../board/view.js" */
/** @import { Happening } from "../sdk/state.js" */
/** @import { Entrant, Game, Mode } from "../server/types.js" */

/** The one seat that is "you": none for a spectator, or where one device plays them all.
 * @param {{mode: Mode, seats: Entrant[]}} game @param {string | null} player */
export function ownSeat(game, player) {
  const index = game.seats.findIndex((seat) => seat.player === player);
  return player === null || index < 0 || game.mode === "device" ? null : index;
}

/** @param {Game} game @param {string | null} player */
export const isSeated = (game, player) =>
  player !== null && game.seats.some((seat) => seat.player === player && seat.state !== "left");

/** What the rules need to know of it.
 * @param {Game} game */
export const boardIn = ({ turn, walls, seats }) => ({
  turn,
  walls,
  pawns: seats.map(({ pawn }) => pawn),
  walls_left: seats.map(({ walls_left }) => walls_left),
});

/** Each seat's last move, oldest first, and where its pawn stood before it.
 * @param {Happening[]} log @param {{start: string}[]} seats */
export function lastMoves(log, seats) {
  const squares = seats.map((seat) => seat.start);
  /** @type {Played[]} */
  let latest = [];
  for (const { seat, move } of log.filter((event) => event.type === "moved")) {
    latest = [
      ...latest.filter((other) => other.seat !== seat),
      { seat, move, from: squares[seat] },
    ];
    if (isSquare(move)) squares[seat] = move;
  }
  return latest;
}

/** @param {Happening[]} log @param {number} seat */
export const movesOf = (log, seat) =>
  log.filter((event) => event.type === "moved").filter((event) => event.seat === seat);

/** Whether the seat's player has chosen any of its moves.
 * @param {Happening[]} log @param {number} seat */
export const hasPlayed = (log, seat) => movesOf(log, seat).some(({ by }) => by === "player");

/** @param {Game} game @param {string | null} player */
export const allowsTakebacks = ({ mode, seats }, player) =>
  (mode === "computer" || mode === "device") &&
  player !== null &&
  seats.some((seat) => seat.player === player);

/** Whether a person has chosen any move since the game's start.
 * @param {Game} game @param {Happening[]} log */
export const hasOwnMove = ({ start_ply }, log) =>
  log.some((event) => event.type === "moved" && event.by === "player" && event.ply >= start_ply);

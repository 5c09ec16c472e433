// A game after an event. The events say enough that this needs no rules.

import { isSquare, isWall } from "../board/layout.js";

/** @import { Played } from "../board/view.js" */
/** @import { Entrant, Game, GameEvent, Mode, Presence, Seat } from "../server/types.js" */

/** @typedef {GameEvent | Presence} Happening */

/** @param {Game} game @param {Happening} event @returns {Game} */
export function after(game, event) {
  switch (event.type) {
    case "moved": {
      const { seq, ply, seat, move, turn } = event;
      return {
        ...withSeat(game, seat, seatAfter(game.seats[seat], move)),
        seq,
        turn,
        ply: ply + 1,
        moves: [...game.moves, move],
        walls: isWall(move) ? [...game.walls, move] : game.walls,
      };
    }
    case "seat_changed":
      return {
        ...withSeat(game, event.seat, { state: event.state, bot: event.bot }),
        seq: event.seq,
      };
    case "ended":
      return { ...game, seq: event.seq, turn: null, result: event.result };
    case "presence":
      return withSeat(game, event.seat, { connected: event.connected });
    default: // an event from a newer server
      return { ...game, seq: game.seq + 1 };
  }
}

/** @param {Seat} seat @param {string} move @returns {Partial<Seat>} */
function seatAfter(seat, move) {
  if (isSquare(move)) return { pawn: move };
  if (isWall(move)) return { walls_left: seat.walls_left - 1 };
  return move === "out" ? { pawn: null } : {};
}

/** @param {Game} game @param {number} index @param {Partial<Seat>} change @returns {Game} */
function withSeat(game, index, change) {
  return { ...game, seats: game.seats.with(index, { ...game.seats[index], ...change }) };
}

/** The one seat that is "you": none for a spectator, or where one device plays them all.
 * @param {{mode: Mode, seats: Entrant[]}} game @param {string | null} player */
export function ownSeat(game, player) {
  const index = game.seats.findIndex((seat) => seat.player === player);
  return player === null || index < 0 || game.mode === "device" ? null : index;
}

/** @param {Game} game @param {string | null} player */
export const isSeated = (game, player) =>
  player !== null && game.seats.some((seat) => seat.player === player && seat.state !== "left");

/** @param {Game} game @param {string | null} player */
export function isToMove(game, player) {
  const seat = game.seats[game.turn ?? -1];
  return player !== null && seat?.player === player && seat.state === "playing";
}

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

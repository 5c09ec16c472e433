// A game after an event. The events say enough that this needs no rules.

/** @import { Draw, Ended, GameView, Moved, Presence, SeatChanged, SeatView } from "#schemas" */

/** @typedef {Moved | SeatChanged | Draw | Ended | Presence} Happening */
/** @typedef {Omit<SeatView, "distance" | "timeouts" | "bank_ms" | "on_leaving">} Seat */
/**
 * A game, without the fields that its events do not keep true.
 * @typedef {Omit<GameView, "legal" | "turn_ms" | "resumes_in_ms" | "seats"> & {seats: Seat[]}} Game
 */

/** @param {string} move */
export const isSquare = (move) => /^[a-z]\d+$/.test(move);

/** @param {string} move */
export const isWall = (move) => /^[a-z]\d+[hv]$/.test(move);

/** @param {GameView} view @returns {Game} */
export function gameIn({ legal, turn_ms, resumes_in_ms, seats, ...game }) {
  return {
    ...game,
    seats: seats.map(({ distance, timeouts, bank_ms, on_leaving, ...seat }) => seat),
  };
}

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
    case "draw":
      return {
        ...game,
        seq: event.seq,
        draw_offered_by: event.action === "offered" ? event.seat : null,
      };
    case "ended":
      return {
        ...game,
        seq: event.seq,
        turn: null,
        draw_offered_by: null,
        result: event.result,
        status: "over",
        ended_at: event.at,
      };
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

/** @param {Game} game @param {string | null} player */
export function isToMove(game, player) {
  const seat = game.seats[game.turn ?? -1];
  return player !== null && seat?.player === player && seat.state === "playing";
}

// The rules of the board, as `core/position.py` has them. Pure: it imports and changes nothing.

/** @import { Position, Prompt, Variant } from "../server/types.js" */

/** @typedef {Pick<Position, "turn" | "pawns" | "walls" | "walls_left">} Board All that moves depend on. */
/** @typedef {Prompt["refused"][string]} WallFault */
/** @typedef {WallFault | "illegal_step" | "bad_notation" | "game_over"} Fault */

const FILES = "abcdefghijklmnopqrstuvwxyz";
const PLIES_A_SQUARE = 4; // after so many, a game ends with no winner

/** The walls on a board. A square is a number, `rank * size + file`, so a1 is 0. */
class Maze {
  /** @param {number} size @param {string[]} walls */
  constructor(size, walls) {
    this.size = size;
    this.walls = walls;
    this.closed = new Set(walls.flatMap((wall) => this.gapsUnder(wall)));
  }

  /** @param {string} name Of a square, or of a wall for its square nearest to a1. */
  square(name) {
    return (Number.parseInt(name.slice(1), 10) - 1) * this.size + FILES.indexOf(name[0]);
  }

  /** @param {number} square */
  name(square) {
    return `${FILES[square % this.size]}${Math.floor(square / this.size) + 1}`;
  }

  /** A number for the gap between two neighbours.
   * @param {number} one @param {number} other */
  gap(one, other) {
    return 2 * Math.min(one, other) + Number(Math.abs(one - other) === 1);
  }

  /** @param {string} wall */
  gapsUnder(wall) {
    const [across, along] = wall.endsWith("h") ? [this.size, 1] : [1, this.size];
    const first = this.square(wall);
    return [first, first + along].map((square) => this.gap(square, square + across));
  }

  /** The squares one step away, with no wall between.
   * @param {number} square */
  neighbours(square) {
    const { size } = this;
    const file = square % size;
    return [file ? square - 1 : -1, square - size, square + size, file < size - 1 ? square + 1 : -1]
      .filter((next) => next >= 0 && next < size * size)
      .filter((next) => !this.closed.has(this.gap(square, next)));
  }

  /** One shortest route, without its first square. Null if there is none.
   * @param {string} pawn @param {string[]} goal */
  route(pawn, goal) {
    const start = this.square(pawn);
    const steps = new Map(goal.map((name) => [this.square(name), 0]));
    for (const [square, count] of steps) {
      if (square === start) break;
      for (const next of this.neighbours(square)) if (!steps.has(next)) steps.set(next, count + 1);
    }
    const length = steps.get(start);
    if (length === undefined) return null;
    let here = start;
    return Array.from({ length }, (_, taken) => {
      [here] = this.neighbours(here).filter((next) => steps.get(next) === length - taken - 1);
      return here;
    });
  }
}

/** @param {Variant} variant @param {number} starter @returns {Position} */
export function start(variant, starter) {
  const pawns = variant.seats.map((seat) => seat.start);
  const board = { turn: starter, pawns, walls: [], walls_left: pawns.map(() => variant.walls) };
  const distances = distancesOn(variant, board);
  return { ...board, variant: variant.id, ply: 0, move: null, distances, winner: null };
}

/** One shortest route for each seat, without its own square. Null for a seat that is out.
 * @param {Variant} variant @param {Pick<Board, "pawns" | "walls">} board */
export function routes({ size, seats }, { pawns, walls }) {
  const maze = new Maze(size, walls);
  return pawns.map(
    (pawn, seat) =>
      (pawn && maze.route(pawn, seats[seat].goal)?.map((at) => maze.name(at))) || null,
  );
}

/** The legal moves, and the fault of each illegal wall while the mover has any.
 * @param {Variant} variant @param {Board} board @returns {Pick<Prompt, "legal" | "refused">} */
export function options(variant, board) {
  /** @type {Prompt["refused"]} */
  const refused = {};
  if (board.turn === null) return { legal: [], refused };
  const legal = pawnMoves(variant, board);
  const faultOf = wallJudge(variant, board);
  for (const wall of board.walls_left[board.turn] ? everyWall(variant) : []) {
    const fault = faultOf(wall);
    if (fault) refused[wall] = fault;
    else legal.push(wall);
  }
  return { legal: legal.length ? legal : ["pass"], refused };
}

/** Why a move cannot be played, if it cannot. `pass` and `out` are allowed where a record has them.
 * @param {Variant} variant @param {Board} board @param {string} move @returns {Fault | null} */
export function faultOf(variant, board, move) {
  if (board.turn === null) return "game_over";
  if (move === "out") return null;
  if (move === "pass") return pawnMoves(variant, board).length ? "illegal_step" : null;
  const [, file, rank, lie] = /^([a-z])(\d\d?)([hv]?)$/.exec(move) ?? [];
  if (!file) return "bad_notation";
  const last = lie ? variant.size - 1 : variant.size;
  if (FILES.indexOf(file) >= last || rank[0] === "0" || Number(rank) > last) return "off_board";
  if (!lie) return pawnMoves(variant, board).includes(move) ? null : "illegal_step";
  return board.walls_left[board.turn] ? wallJudge(variant, board)(move) : "no_walls_left";
}

/** @param {Variant} variant @param {Position} position @param {string} move One with no fault.
 * @returns {Position} */
export function play(variant, position, move) {
  const seat = position.turn ?? 0;
  let { pawns, walls, walls_left } = position;
  if (/[hv]$/.test(move)) {
    walls = [...walls, move];
    walls_left = walls_left.with(seat, walls_left[seat] - 1);
  } else if (move !== "pass") {
    pawns = pawns.with(seat, move === "out" ? null : move);
  }
  const standing = [...pawns.keys()].filter((one) => pawns[one]);
  const lastLeft = standing.length === 1 ? standing[0] : null;
  const winner = variant.seats[seat].goal.includes(move) ? seat : lastLeft;
  const ply = position.ply + 1;
  const isOver = winner !== null || ply >= PLIES_A_SQUARE * variant.size ** 2;
  const turn = isOver ? null : (standing.find((one) => one > seat) ?? standing[0]);
  const distances = distancesOn(variant, { pawns, walls });
  return { variant: variant.id, ply, move, turn, pawns, walls, walls_left, distances, winner };
}

/** The start, and the position after each of some moves that are known to be legal.
 * @param {Variant} variant @param {{starter: number, moves: string[]}} game */
export function positionsOf(variant, { starter, moves }) {
  const positions = [start(variant, starter)];
  for (const [ply, move] of moves.entries()) positions.push(play(variant, positions[ply], move));
  return positions;
}

/** @param {Variant} variant @param {Pick<Board, "pawns" | "walls">} board */
const distancesOn = (variant, board) => routes(variant, board).map((one) => one?.length ?? null);

/** The mover's steps, jumps and side-steps, by file and then by rank.
 * @param {Variant} variant @param {Board} board */
function pawnMoves({ size }, { turn, pawns, walls }) {
  const maze = new Maze(size, walls);
  const squares = pawns.map((pawn) => (pawn ? maze.square(pawn) : -1));
  const from = squares[turn ?? 0];
  const landings = maze.neighbours(from).flatMap((faced) => {
    if (!squares.includes(faced)) return faced;
    const free = maze.neighbours(faced).filter((square) => !squares.includes(square));
    const behind = 2 * faced - from;
    return free.includes(behind) ? behind : free;
  });
  return [...new Set(landings)]
    .sort((a, b) => (a % size) - (b % size) || a - b)
    .map((square) => maze.name(square));
}

/** @param {Variant} variant */
function* everyWall({ size }) {
  for (const file of FILES.slice(0, size - 1)) {
    for (let rank = 1; rank < size; rank++) yield* [`${file}${rank}h`, `${file}${rank}v`];
  }
}

/** @param {Variant} variant @param {Board} board @returns {(wall: string) => WallFault | null} */
function wallJudge({ size, seats }, { pawns, walls }) {
  const maze = new Maze(size, walls);
  const runners = pawns.flatMap((pawn, seat) => {
    if (!pawn) return [];
    const { goal } = seats[seat];
    const squares = [maze.square(pawn), ...(maze.route(pawn, goal) ?? [])];
    return { pawn, goal, gaps: squares.slice(1).map((to, step) => maze.gap(squares[step], to)) };
  });
  return (wall) => {
    const gaps = maze.gapsUnder(wall);
    if (gaps.some((gap) => maze.closed.has(gap))) return "wall_overlaps";
    if (walls.includes(wall.slice(0, -1) + (wall.endsWith("h") ? "v" : "h"))) return "wall_crosses";
    // A pawn whose shortest route the wall leaves open needs no search.
    const isShutIn = runners
      .filter((runner) => gaps.some((gap) => runner.gaps.includes(gap)))
      .some(({ pawn, goal }) => !new Maze(size, [...walls, wall]).route(pawn, goal));
    return isShutIn ? "wall_blocks_route" : null;
  };
}

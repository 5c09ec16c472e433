// The rules of wallrush-centre, for both peers. A board is plain data, as boardgame.io requires.
// Squares are numbered rank * 9 + file, and a wall by its square nearest to a1.

const SIZE = 9;
const CENTRE = 40;
const MOVE_LIMIT = 4 * SIZE * SIZE;
const MOVE = /^([a-i])([1-9])([hv]?)$/;
export const SEATS = 4;

// Scratch space, so that checking a move allocates next to nothing.
const UP = 1;
const RIGHT = 2;
const closed = new Uint8Array(SIZE * SIZE);
const reached = new Uint8Array(SIZE * SIZE);

export function newBoard(starter) {
  return { ply: 0, turn: starter, pawns: [4, 36, 76, 44], stock: [5, 5, 5, 5], h: [], v: [] };
}

export function isOver(board) {
  return board.ply >= MOVE_LIMIT || board.pawns.includes(CENTRE);
}

/** The board after a move by the seat on turn, or null if the move is illegal. */
export function play(board, move) {
  const parts = typeof move === "string" && !isOver(board) && MOVE.exec(move);
  if (!parts) return null;
  const square = (parts[2] - 1) * SIZE + parts[1].charCodeAt(0) - 97;
  closed.fill(0);
  for (const wall of board.h) close(wall, "h");
  for (const wall of board.v) close(wall, "v");
  const change = parts[3] ? build(board, square, parts[3]) : step(board, square);
  return change && { ...board, ...change, ply: board.ply + 1, turn: (board.turn + 1) % SEATS };
}

function step({ pawns, turn }, square) {
  const from = pawns[turn];
  if (pawns.includes(square)) return null;
  const canLand = neighbours(from).some((faced) => {
    if (!pawns.includes(faced)) return faced === square;
    const free = neighbours(faced).filter((beyond) => !pawns.includes(beyond));
    const behind = 2 * faced - from;
    return free.includes(behind) ? square === behind : free.includes(square);
  });
  return canLand ? { pawns: pawns.with(turn, square) } : null;
}

function build(board, wall, lie) {
  const { stock, turn } = board;
  if (wall % SIZE === SIZE - 1 || wall >= SIZE * (SIZE - 1) || !stock[turn]) return null;
  const [along, side, across] = lie === "h" ? [1, UP, board.v] : [SIZE, RIGHT, board.h];
  if ((closed[wall] | closed[wall + along]) & side || across.includes(wall)) return null;
  close(wall, lie);
  if (!allReachTheCentre(board.pawns)) return null;
  return { [lie]: [...board[lie], wall], stock: stock.with(turn, stock[turn] - 1) };
}

function close(wall, lie) {
  const side = lie === "h" ? UP : RIGHT;
  closed[wall] |= side;
  closed[wall + (lie === "h" ? 1 : SIZE)] |= side;
}

function neighbours(square) {
  const found = [];
  if (square % SIZE > 0 && !(closed[square - 1] & RIGHT)) found.push(square - 1);
  if (square % SIZE < SIZE - 1 && !(closed[square] & RIGHT)) found.push(square + 1);
  if (square >= SIZE && !(closed[square - SIZE] & UP)) found.push(square - SIZE);
  if (square < SIZE * (SIZE - 1) && !(closed[square] & UP)) found.push(square + SIZE);
  return found;
}

/** All pawns share one goal, so one search outward from it does for them all. */
function allReachTheCentre(pawns) {
  reached.fill(0);
  reached[CENTRE] = 1;
  const frontier = [CENTRE];
  while (frontier.length) {
    for (const next of neighbours(frontier.pop())) {
      if (!reached[next]) frontier.push(next);
      reached[next] = 1;
    }
  }
  return pawns.every((pawn) => reached[pawn]);
}

// Reads games from stdin, with Hedgerun's legal moves at each ply, and fails where rules.js differs.

import assert from "node:assert/strict";
import { json } from "node:stream/consumers";
import { isOver, newBoard, play } from "./rules.js";

const squares = [..."abcdefghi"].flatMap((file) => [..."123456789"].map((rank) => file + rank));
const everyMove = squares.flatMap((square) => [square, `${square}h`, `${square}v`]);

for (const { starter, moves, legal } of await json(process.stdin)) {
  let board = newBoard(starter);
  for (const [ply, move] of moves.entries()) {
    const allowed = everyMove.filter((candidate) => play(board, candidate));
    assert.deepEqual(allowed.sort(), legal[ply].sort());
    board = play(board, move);
  }
  assert.ok(isOver(board));
}

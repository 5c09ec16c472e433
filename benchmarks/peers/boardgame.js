// boardgame.io, with its store in memory, its lobby's credentials, and no undo history.
// `deltaState` stays off: for a state this small, working out patches halves the moves it can make.

import { createRequire } from "node:module";
import { isOver, newBoard, play } from "./rules.js";

// boardgame.io is CommonJS, and only the same build of Immer can read its drafts.
const require = createRequire(import.meta.url);
const { INVALID_MOVE } = require("boardgame.io/core");
const { Origins, Server } = require("boardgame.io/server");
const { original } = require("immer");

const WallRush = {
  name: "wallrush",
  disableUndo: true,
  setup: (_, starter) => newBoard(starter),
  turn: {
    minMoves: 1,
    maxMoves: 1,
    order: { first: ({ G }) => G.turn, next: ({ G }) => G.turn },
  },
  moves: {
    // G is an Immer draft, through which every read is slow. The rules read the plain state.
    play: ({ G }, move) => play(original(G), move) ?? INVALID_MOVE,
  },
  endIf: ({ G }) => isOver(G) || undefined,
};

const server = Server({ games: [WallRush], origins: [Origins.LOCALHOST] });
// `run` takes no host, and would listen on every address of the machine.
const listen = server.app.listen.bind(server.app);
server.app.listen = (port, done) => listen(port, "127.0.0.1", done);
await server.run(Number(process.argv[2]));

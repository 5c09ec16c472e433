// Colyseus, in memory. A move is checked and broadcast as one message, which is its cheapest way:
// synchronised state would be diffed and encoded, and would wait for the next patch.

import { defineRoom, defineServer, Room } from "@colyseus/core";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { newBoard, play, SEATS } from "./rules.js";

class WallRush extends Room {
  maxClients = SEATS;
  patchRate = 1000; // there is no state to patch, and 0 would start a faster timer in its place
  seats = [];

  onCreate({ starter }) {
    this.board = newBoard(starter);
    this.onMessage("move", (client, { ply, move }) => {
      const seat = this.board.turn;
      const isTheirs = client.sessionId === this.seats[seat] && ply === this.board.ply;
      const next = isTheirs && play(this.board, move);
      if (!next) return client.send("refused", { ply });
      this.board = next;
      this.broadcast("moved", { ply, seat, move, turn: next.turn });
    });
  }

  onJoin(client) {
    this.seats.push(client.sessionId);
  }
}

const server = defineServer({
  greet: false,
  // Its default is a ping every 3 s. This is Hedgerun's interval.
  transport: new WebSocketTransport({ pingInterval: 20_000 }),
  rooms: { wallrush: defineRoom(WallRush) },
});
await server.listen(Number(process.argv[2]), "127.0.0.1");

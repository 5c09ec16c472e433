// Plays a quick match with the SDK: node sdk_racer.mjs [URL [VARIANT]]

import { Client } from "hedgerun";

const [url = "http://127.0.0.1:8080", variant = "wallrush-2"] = process.argv.slice(2);
const client = new Client(url);
await client.signUp({ name: "SDK racer", program: true });

const feed = await client.follow(await client.quickMatch(variant));
console.log(`Watch at ${url}/g/${feed.game.id}`);

for await (const { ply, seat, legal } of feed.turns()) {
  const { starter, moves } = feed.game;
  const { routes } = await client.position({ variant, starter, moves });
  // The furthest square of the shortest route that the pawn can reach.
  const step = routes[seat]?.findLast((square) => legal.includes(square));
  await feed.play(step ?? legal[0], ply);
}
const { winner, reason } = feed.game.result;
console.log(`Winner: seat ${winner} (${reason})`);

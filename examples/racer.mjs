// Plays a quick match on the raw API, with no packages: node racer.mjs [URL [VARIANT]]
// Node.js 20 needs the flag --experimental-websocket.

const [url = "http://127.0.0.1:8080", variant = "wallrush-2"] = process.argv.slice(2);

async function api(path, body, token) {
  const response = await fetch(`${url}/v1/${path}`, {
    method: body ? "POST" : "GET",
    headers: token ? { Authorization: `Bearer ${token}` } : {},
    body: JSON.stringify(body),
  });
  const answer = await response.json();
  if (!response.ok) throw new Error(answer.detail);
  return answer;
}

/** The step that ends nearest to the goal. The server knows the rules, so ask it. */
async function choose({ game, ply, seat, legal }) {
  const { moves, starter } = await api(`games/${game}`);
  let best = { move: legal[0], distance: Infinity };
  for (const move of legal.filter((move) => /\d$/.test(move))) {
    const after = await api("positions", { variant, starter, moves: [...moves.slice(0, ply), move] });
    if (after.distances[seat] < best.distance) best = { move, distance: after.distances[seat] };
  }
  return best.move;
}

const { token } = await api("players", { name: "JavaScript racer", program: true });
const socket = new WebSocket(`${url.replace(/^http/, "ws")}/v1/ws`);
const send = (message) => socket.send(JSON.stringify(message));

socket.onopen = () => send({ type: "hello", token });
socket.onclose = () => {
  // A real client connects again, and watches with `after` set to the last `seq` that it saw.
  throw new Error("The connection was lost.");
};
socket.onmessage = async ({ data }) => {
  const message = JSON.parse(data);
  switch (message.type) {
    case "welcome": // Only now, so that `matched` cannot be missed.
      await api("queue", { variant }, token);
      break;
    case "matched":
      console.log(`Watch at ${url}/g/${message.game}`);
      send({ type: "watch", game: message.game, after: 0, prompts: true });
      break;
    case "prompt":
      send({ type: "move", game: message.game, ply: message.ply, move: await choose(message) });
      break;
    case "ended":
      console.log(`Winner: seat ${message.result.winner} (${message.result.reason})`);
      socket.onclose = null;
      socket.close();
      break;
    case "error":
      if (message.game) throw new Error(message.detail); // The server has lost the game.
      console.error(message.detail);
  }
};

// The service worker, served as `/push-worker.js`. It shows pushes and opens what they are about.
// It handles no request, so it keeps no copy of the page.

/**
 * @typedef {object} Push As `protocol/push.py` has it.
 * @property {string} kind
 * @property {string[]} opponents
 * @property {string | null} game
 * @property {string | null} challenge
 * @property {number | null} turn_ms
 */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;

worker.addEventListener("install", () => worker.skipWaiting());

worker.addEventListener("push", (event) => event.waitUntil(show(event.data?.json())));

worker.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(bringUp(event.notification.data));
});

/** @param {Push | undefined} push */
async function show(push) {
  const isInFront = (await pages()).some((page) => page.focused);
  if (!push || isInFront) return;
  const path = push.game ? `g/${push.game}` : push.challenge ? `c/${push.challenge}` : "";
  const [title, body] = wordsFor(push);
  const url = scope + path;
  // One for each game. A later one takes its place, and sounds again.
  const options = { body, data: url, tag: url, renotify: true };
  await worker.registration.showNotification(title, options);
}

/** @param {Push} push */
function wordsFor({ kind, opponents, turn_ms }) {
  // The marks keep a name that is written from right to left from turning the words around it.
  const names = opponents.map((name) => `\u2068${name}\u2069`).join(", ");
  if (kind === "challenge") return ["A challenge", `${names} wants to play you.`];
  const left = turn_ms ? ` You have ${timeInWords(turn_ms)} to move.` : "";
  const title = kind === "time_low" ? "Your time is running out" : "Your turn";
  return [title, `Against ${names}.${left}`];
}

/** @param {number} ms */
function timeInWords(ms) {
  const minutes = Math.max(Math.round(ms / 60_000), 1);
  const [unit, size] =
    minutes >= 2_880 ? ["day", 1_440] : minutes >= 120 ? ["hour", 60] : ["minute", 1];
  return Math.floor(minutes / size).toLocaleString("en", {
    style: "unit",
    unit,
    unitDisplay: "long",
  });
}

/** It takes over no other tab, which may hold a game with a running clock.
 * @param {string} url */
async function bringUp(url) {
  const page = (await pages()).find((one) => one.url === url);
  await (page ? page.focus() : worker.clients.openWindow(url));
}

async function pages() {
  const all = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  return all.filter(({ url }) => url.startsWith(scope));
}

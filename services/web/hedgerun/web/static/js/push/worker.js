// The part of the service worker that shows pushes, and opens what they are about.
// `offline/worker.js` imports it, and the two share their names.

/**
 * @typedef {object} Push As `protocol/push.py` has it.
 * @property {string} kind
 * @property {string[]} opponents
 * @property {string | null} game
 * @property {string | null} challenge
 * @property {number | null} turn_ms
 */

worker.addEventListener("push", (event) => event.waitUntil(show(event.data?.json())));

worker.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(bringUp(event.notification.data));
});

/** @param {Push | undefined} push */
async function show(push) {
  const isInFront = (await windows()).some((one) => one.focused);
  if (!push || isInFront) return;
  const path = push.game ? `g/${push.game}` : push.challenge ? `c/${push.challenge}` : "";
  const lang = await languageInUse();
  const [title, body] = wordsFor(push, lang, await wordsIn(lang));
  const url = scope + path;
  // One for each game. A later one takes its place, and sounds again.
  const icon = fileAddress("icons/192.png");
  const options = { body, lang, icon, data: url, tag: url, renotify: true };
  await worker.registration.showNotification(title, options);
}

/** @typedef {(id: string, values?: Record<string, string>) => string} Words */

/** @param {string} tag @returns {Promise<Words>} */
async function wordsIn(tag) {
  const bundle = new FluentBundle.FluentBundle(tag, { useIsolating: false });
  await keep(catalogue(tag));
  for (const name of catalogue(tag)) {
    const text = await (await kept(version, fileAddress(name)))?.text();
    bundle.addResource(new FluentBundle.FluentResource(text ?? ""));
  }
  return (id, values) => bundle.formatPattern(bundle.getMessage(id)?.value ?? id, values, []);
}

/** @param {Push} push @param {string} tag @param {Words} t */
function wordsFor({ kind, opponents, turn_ms }, tag, t) {
  // The marks keep a name's direction of writing from turning the words around it.
  const marked = opponents.map((name) => `\u2068${name}\u2069`);
  const names = new Intl.ListFormat(tag, { style: "narrow" }).format(marked);
  if (kind === "challenge") return [t("push-challenge"), t("push-challenge-body", { names })];
  const title = t(kind === "time_low" ? "push-time-low" : "your-turn");
  if (!turn_ms) return [title, t("push-against", { names })];
  return [title, t("push-against-with-time", { names, time: timeInWords(turn_ms, tag) })];
}

/** @param {number} ms @param {string} tag */
function timeInWords(ms, tag) {
  const minutes = Math.max(Math.round(ms / 60_000), 1);
  const [unit, size] =
    minutes >= 2_880 ? ["day", 1_440] : minutes >= 120 ? ["hour", 60] : ["minute", 1];
  return Math.floor(minutes / size).toLocaleString(tag, {
    style: "unit",
    unit,
    unitDisplay: "long",
    numberingSystem: "latn",
  });
}

/** It takes over no other tab, which may hold a game with a running clock.
 * @param {string} url */
async function bringUp(url) {
  const open = (await windows()).find((one) => one.url === url);
  await (open ? open.focus() : worker.clients.openWindow(url));
}

async function windows() {
  const all = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  return all.filter(({ url }) => url.startsWith(scope));
}

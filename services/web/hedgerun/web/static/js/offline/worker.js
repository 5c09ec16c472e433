// The service worker. It keeps each release's files in a cache of their own, and touches no
// request but those for the page and its files.
//
// Pages tell it what they use through shared locks, which end with the page: "SCOPE VERSION" while
// one is open, and "SCOPE VERSION game" during a game.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;

/** The server writes this above the script, so that each release is a new worker.
 * @type {{version: string, files: string[], pages: string, languages: string[]}} */
const { version, files, pages, languages } = Reflect.get(self, "release");

const PAGE = new RegExp(pages);
const GAME = /^(g|local)\//;
const PATIENCE_MS = 500; // for the server's page, which may be newer. Then the kept one is shown.

/** @param {string} name */
const fileAddress = (name) => `${scope}static/${version}/${name}`;

/** @param {string} release */
const cacheName = (release) => `${scope} release ${release}`;

/** @param {string} release @param {string} url */
const kept = (release, url) =>
  caches.match(url, { cacheName: cacheName(release), ignoreVary: true });

importScripts(fileAddress("js/vendor/fluent.js"), fileAddress("js/push/worker.js"));

worker.addEventListener("install", (event) => event.waitUntil(keepThisRelease()));

worker.addEventListener("activate", (event) =>
  event.waitUntil(Promise.all([worker.clients.claim(), dropUnusedReleases()])),
);

worker.addEventListener("message", (event) =>
  event.waitUntil(keep(catalogue(event.data.language)).catch(() => {})),
);

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const url = request.url.replace(/[?#].*/, "");
  if (request.method !== "GET" || !url.startsWith(scope)) return;
  const path = url.slice(scope.length);
  const [, release] = /^static\/(\w+)\//.exec(path) ?? [];
  if (release) event.respondWith(kept(release, url).then((file) => file ?? fetch(request)));
  else if (request.mode === "navigate" && PAGE.test(path)) event.respondWith(page(request, path));
});

/** The language that the page last used. */
async function languageInUse() {
  const note = await caches.match(`${scope}language`, { cacheName: `${scope} notes` });
  const tag = (await note?.text()) ?? "";
  return languages.includes(tag) ? tag : "en";
}

/** @param {string} tag */
const catalogue = (tag) => ["first", "rest"].map((part) => `languages/${tag}.${part}.ftl`);

/** If anything is missing, the install fails and the worker before this one stays. */
async function keepThisRelease() {
  await keep([...files, ...catalogue(await languageInUse())]);
  const answer = await fetch(scope, { cache: "no-cache" });
  const isThisRelease = (await answer.clone().text()).includes(`/static/${version}/`);
  if (!answer.ok || !isThisRelease) throw new Error("The page is another release's.");
  await (await caches.open(cacheName(version))).put(scope, answer);
  await worker.skipWaiting(); // open pages go on with their own release's cache
}

/** @param {string[]} names */
async function keep(names) {
  const cache = await caches.open(cacheName(version));
  const keeping = names.map(fileAddress).map(async (url) => {
    if (await kept(version, url)) return;
    const answer = await fetch(url, { priority: "low" });
    // During an upgrade, a node of another release answers with its own file, and without this.
    const isThisRelease = answer.headers.get("Cache-Control")?.includes("immutable");
    if (!answer.ok || !isThisRelease) throw new Error(`${url} is not this release's.`);
    await cache.put(url, answer);
  });
  await Promise.all(keeping);
}

/** What each open page holds: its release, and "game" during one. */
async function openPages() {
  const { held = [] } = await navigator.locks.query();
  const locks = held.map(({ name = "" }) => name.split(" "));
  return locks.filter(([owner]) => owner === scope).map(([, release, use]) => ({ release, use }));
}

async function dropUnusedReleases() {
  const inUse = [version, ...(await openPages()).map(({ release }) => release)].map(cacheName);
  const unused = (await caches.keys()).filter(
    (name) => name.startsWith(cacheName("")) && !inUse.includes(name),
  );
  await Promise.all(unused.map((name) => caches.delete(name)));
}

/** @param {Request} request @param {string} path */
async function page(request, path) {
  // A page that is being reloaded holds its locks until this has answered.
  const playing = GAME.test(path) && (await openPages()).find(({ use }) => use === "game");
  const same = playing && (await kept(playing.release, scope));
  if (same) return same;
  const [latest, own] = [fetch(request), await kept(version, scope)];
  if (!own) return latest;
  return Promise.race([
    latest.then(
      (answer) => (answer.status < 500 ? answer : own), // a gateway, in the server's place
      () => own,
    ),
    /** @type {Promise<Response>} */ (new Promise((show) => setTimeout(show, PATIENCE_MS, own))),
  ]);
}

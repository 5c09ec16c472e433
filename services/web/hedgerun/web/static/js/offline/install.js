// The page's side of the service worker: registers it, and tells it what it has to know.

import { address, RELEASE } from "../browser/address.js";
import { language } from "../language/words.js";

export const SCOPE = new URL(address("/"), location.href).href;

/** The one script that the page's Trusted Types allow as a worker.
 * @type {{createScriptURL(name: string): string} | undefined} */
const policy = Reflect.get(window, "trustedTypes")?.createPolicy("service-worker", {
  createScriptURL: () => address("/service-worker.js"),
});

/** Browsers have no service worker over plain HTTP, except on localhost. */
export const canInstall = () => "serviceWorker" in navigator;

/** It fails with no network, and where the browser allows the site no storage. */
export async function register() {
  const notes = await caches.open(`${SCOPE} notes`);
  await notes.put(`${SCOPE}language`, new Response(language));
  const script = policy?.createScriptURL("") ?? address("/service-worker.js");
  return navigator.serviceWorker.register(script);
}

/** Keep this release for use with no network. The next visit makes up for a failure. */
export function install() {
  if (!canInstall()) return;
  // A language that was chosen after the worker was installed.
  navigator.serviceWorker.controller?.postMessage({ language });
  register()
    .then(({ installing, waiting, active }) => {
      // Or while it was being installed, when it did not yet control the page.
      (installing ?? waiting ?? active)?.postMessage({ language });
    })
    .catch(() => {});
}

/** While a game is on, a reload gets this release again, and not a newer one.
 * @param {AbortSignal} signal Fires when the game is over, or no longer on show. */
export function keepRelease(signal) {
  const untilThen = () =>
    new Promise((release) => {
      if (signal.aborted) release(null);
      signal.addEventListener("abort", release);
    });
  navigator.locks
    ?.request(`${SCOPE} ${RELEASE} game`, { mode: "shared" }, untilThen)
    .catch(() => {});
}

// This browser's subscription to pushes, which belongs to whoever its player is.

import { load, save } from "../browser/storage.js";
import { t } from "../language/words.js";
import { canInstall, register, SCOPE } from "../offline/install.js";
import { Refusal } from "../sdk/http.js";
import { currentGuest, requestIfGuest } from "../server/guest.js";
import { request } from "../server/http.js";
import { ignoreRefusal } from "../ui/notices.js";

const NO_SERVICE = { code: "no_push", detail: t("push-failed") };

/** @type {string | null | undefined} The token for which this page has settled the subscription. */
let settledFor;
/** @type {Promise<unknown>} */
let lastChange = Promise.resolve();

/** Not over plain HTTP, nor in a tab of an iPhone. */
export const canPush = () => canInstall() && "PushManager" in window;

export const isBlocked = () => Notification.permission === "denied";

/** @returns {boolean | null} Null until the player has chosen. */
export const choice = () => load("pushes", null);

export const isOn = () => canPush() && Notification.permission === "granted" && choice() === true;

/** Call it from a tap: the browser may ask the player. */
export async function turnOn() {
  if ((await Notification.requestPermission()) !== "granted") return;
  await inTurn(async () => {
    await subscribe();
    save("pushes", true);
    settledFor = currentGuest()?.token;
  });
}

export const turnOff = () =>
  inTurn(async () => {
    save("pushes", false);
    await unsubscribe();
    // If this fails, the server learns from the push service that the subscription is gone.
    await requestIfGuest("DELETE", "/players/me/push").catch(ignoreRefusal);
  });

/** Once for each page and player: browsers replace subscriptions, and servers lose them. */
export function followPlayer() {
  const token = currentGuest()?.token ?? null;
  if (!canPush() || Notification.permission !== "granted" || token === settledFor) return;
  settledFor = token;
  inTurn(async () => {
    if (!token) {
      save("pushes", null);
      await unsubscribe();
    } else if (choice() ?? (await existing())) {
      // A subscription with no choice has outlived the local storage.
      await subscribe();
      save("pushes", true);
    }
  }).catch((error) => {
    ignoreRefusal(error);
    settledFor = undefined; // the next screen tries again
  });
}

/** One change at a time, so that the last one is the one that stays.
 * @param {() => Promise<void>} change */
function inTurn(change) {
  const done = lastChange.then(change).catch((error) => {
    throw error instanceof DOMException ? new Refusal(NO_SERVICE) : error;
  });
  lastChange = done.catch(() => {});
  return done;
}

async function existing() {
  const registration = await navigator.serviceWorker.getRegistration(SCOPE);
  // Another server, at the root of this host, may have a worker too.
  return registration?.scope === SCOPE ? registration.pushManager.getSubscription() : null;
}

const unsubscribe = async () => (await existing())?.unsubscribe();

async function subscribe() {
  const { key } = await request("GET", "/push");
  const text = atob(key.replaceAll("-", "+").replaceAll("_", "/"));
  const applicationServerKey = Uint8Array.from(text, (one) => one.charCodeAt(0));
  const oldKey = (await existing())?.options.applicationServerKey;
  // A server that has got a new database has a new key.
  if (oldKey && `${new Uint8Array(oldKey)}` !== `${applicationServerKey}`) await unsubscribe();
  const { pushManager } = await activeWorker();
  const subscription = await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey });
  await requestIfGuest("PUT", "/players/me/push", { body: subscription.toJSON() });
}

/** Not `serviceWorker.ready`, which may give the worker of a server at the root. */
async function activeWorker() {
  const registration = await register().catch(() => {
    throw new Refusal(NO_SERVICE);
  });
  while (!registration.active) {
    const worker = registration.installing ?? registration.waiting;
    if (!worker) throw new Refusal(NO_SERVICE);
    await new Promise((next) => worker.addEventListener("statechange", next, { once: true }));
  }
  return registration;
}

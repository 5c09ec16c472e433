// What the page says outside any screen: passing notes, a lost connection, and speech.

import { hasMessage, language, t } from "../language/words.js";
import { isPassing, Refusal } from "../sdk/http.js";
import { SIGNED_OUT } from "../server/http.js";
import { isAway, onReach } from "../server/reach.js";
import { html, nothing, render } from "../vendor/lit-html.js";
import { element } from "./element.js";

const TOAST_MS = 6_000;
const RETRY_MS = 1_500;
const ANNOUNCEMENTS_KEPT = 12;
let toastTimer = 0;
let showsRefusal = false;
let isLost = false;

/** @param {unknown} words */
export function toast(words) {
  render(html`<p class="notice">${words}</p>`, element("toast"));
  showsRefusal = false;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => render(nothing, element("toast")), TOAST_MS);
}

/** A refusal is about the screen on which it came. */
export function dropRefusal() {
  if (showsRefusal) render(nothing, element("toast"));
}

/** A refusal as a sentence in the player's language. Other errors are thrown.
 * @param {unknown} error */
export function wordsOf(error) {
  if (!(error instanceof Refusal)) throw error;
  const { code, cause, message, values, retryAfterMs } = error;
  const [byCause, byCode] = [`cause-${cause}`, `error-${code}`].map((id) => hasMessage(id) && id);
  // The server's own sentence says more than a code does, and is English.
  const id = byCause || (language !== "en" && byCode);
  if (!id) return message.replace(/^[a-z_][\w.[\]]*: /, ""); // less the name of the API's field
  if (id === "error-rate_limited" && retryAfterMs)
    return t("error-wait", { seconds: retryAfterMs / 1000 });
  const reason = t(id, values);
  return "round" in values ? t("error-in-move", { ...values, reason }) : reason;
}

/** @param {boolean} lost The screen's own, which its play depends on. */
export function showConnectionLost(lost = isLost) {
  isLost = lost;
  const warning = html`<p class="notice warning">${t("connection-lost")}</p>`;
  const note = isAway() ? html`<p class="notice">${t("offline")}</p>` : nothing;
  render(lost ? warning : note, element("connection"));
}
onReach(() => showConnectionLost());

/** Say something to a screen reader, after whatever it is saying.
 * @param {unknown} words */
export function announce(words) {
  const announcer = element("announcer");
  const line = document.createElement("p");
  render(words, line);
  announcer.append(line);
  if (announcer.childElementCount > ANNOUNCEMENTS_KEPT) announcer.firstElementChild?.remove();
}

/**
 * Wrap what a button does: a second press meanwhile is ignored, and a refusal is shown.
 * @template {unknown[]} A
 * @param {(...args: A) => Promise<unknown>} work
 * @returns {(...args: A) => Promise<void>}
 */
export function action(work) {
  let busy = false;
  return async (...args) => {
    if (busy) return;
    busy = true;
    try {
      await work(...args);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (error.code === SIGNED_OUT.code) return; // which has a screen of its own
      toast(wordsOf(error));
      showsRefusal = true;
    } finally {
      busy = false;
    }
  };
}

/**
 * Read what a screen needs, through faults that pass: a clock may already be running.
 * @template T
 * @param {AbortSignal} signal @param {() => Promise<T>} read
 * @returns {Promise<T>}
 */
export async function persist(signal, read) {
  try {
    return await read();
  } catch (error) {
    if (signal.aborted || !isPassing(error)) throw error;
  }
  showConnectionLost(true);
  await new Promise((resolve) => setTimeout(resolve, RETRY_MS * (0.5 + Math.random())));
  return persist(signal, read).finally(() => showConnectionLost(false));
}

/** For work in the background that a later attempt makes up for.
 * @param {unknown} error */
export function ignoreRefusal(error) {
  if (!(error instanceof Refusal)) throw error;
}

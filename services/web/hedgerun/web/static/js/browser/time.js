// Time as the page can trust it. The device's date may be wrong, so it never sets a clock.

import { t } from "../language/words.js";
import { html } from "../vendor/lit-html.js";

const TICK_MS = 200;
const NAP_MS = 2_000;

/** @param {number} periodMs @param {AbortSignal} signal @param {() => void} action */
export function every(periodMs, signal, action) {
  if (signal.aborted) return;
  const timer = setInterval(action, periodMs);
  signal.addEventListener("abort", () => clearInterval(timer));
}

/** Call `action` whenever a running time passes a whole second.
 * @param {() => number | null} readMs @param {AbortSignal} signal @param {() => void} action */
export function onEachSecond(readMs, signal, action) {
  const read = () => formatTime(readMs() ?? 0);
  let shown = read();
  every(TICK_MS, signal, () => {
    const before = shown;
    shown = read();
    if (shown !== before) action();
  });
}

/**
 * Call `action` when the page may have slept. `performance.now()` can stand still through a
 * sleep, and messages that waited for the page are older than they look.
 * @param {AbortSignal} signal @param {() => void} action
 */
export function onWake(signal, action) {
  let lastTick = Date.now();
  every(TICK_MS, signal, () => {
    const slept = Math.abs(Date.now() - lastTick) > NAP_MS;
    lastTick = Date.now();
    if (slept) action();
  });
  document.addEventListener("visibilitychange", () => document.hidden || action(), { signal });
}

/** A running time, for the middle of a sentence.
 * @param {number} ms */
export const timer = (ms) => html`<b role="timer">${formatTime(ms)}</b>`;

/** `4:05`, `3h 20m` or `2d 5h`. Seconds round up, so that zero shows only when no time is left.
 * @param {number} ms */
export function formatTime(ms) {
  const seconds = Math.ceil(Math.max(ms, 0) / 1000);
  const [minutes, hours, days] = [60, 3_600, 86_400].map((unit) => Math.floor(seconds / unit));
  if (days) return t("time-days", { days, hours: hours % 24 });
  if (hours) return t("time-hours", { hours, minutes: minutes % 60 });
  return `${minutes}:${String(seconds % 60).padStart(2, "0")}`;
}

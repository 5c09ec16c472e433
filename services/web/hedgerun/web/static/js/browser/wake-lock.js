// Keeps the screen on, where the browser allows.

/** @param {AbortSignal} signal Lets the screen sleep again. */
export function stayAwake(signal) {
  async function acquire() {
    if (document.hidden || signal.aborted) return;
    // A refusal, as in battery saver, only means that the screen may dim.
    const lock = await navigator.wakeLock?.request("screen").catch(() => null);
    if (signal.aborted) lock?.release();
    else signal.addEventListener("abort", () => lock?.release());
  }

  // The browser lets go of the lock whenever the tab is hidden.
  document.addEventListener("visibilitychange", acquire, { signal });
  acquire();
}

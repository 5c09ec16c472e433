// Keeps the screen on, where the browser allows.

/** @param {AbortSignal} signal Lets the screen sleep again. */
export function stayAwake(signal) {
  /** @type {WakeLockSentinel | null} */
  let lock = null;
  const isHeld = () => lock !== null && !lock.released;

  async function acquire() {
    if (document.hidden || signal.aborted || isHeld()) return;
    // A refusal, as in battery saver, only means that the screen may dim.
    const granted = await navigator.wakeLock?.request("screen").catch(() => null);
    if (signal.aborted || isHeld()) granted?.release();
    else lock = granted ?? null;
  }

  signal.addEventListener("abort", () => lock?.release());
  // The browser lets go of the lock whenever the tab is hidden. Safari grants it only in a gesture.
  for (const chance of ["visibilitychange", "pointerup", "click", "keydown"]) {
    document.addEventListener(chance, acquire, { signal });
  }
  acquire();
}

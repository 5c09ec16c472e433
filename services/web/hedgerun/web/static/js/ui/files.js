// Hands the player a file.

/** @param {Blob} file @param {string} download Its name. @param {AbortSignal} signal Frees it. */
export function saveFile(file, download, signal) {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download }).click();
  signal.addEventListener("abort", () => URL.revokeObjectURL(href));
}

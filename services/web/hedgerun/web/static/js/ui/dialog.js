// A card over the page, which leaves the document when it closes.

/** @param {string} label @param {string} look
 * @param {(dialog: HTMLDialogElement) => void} fill @param {AbortSignal} [signal] Closes it. */
export function openDialog(label, look, fill, signal) {
  const dialog = Object.assign(document.createElement("dialog"), {
    className: `card ${look}`,
    ariaLabel: label,
  });
  fill(dialog);
  document.body.append(dialog);
  dialog.addEventListener("close", () => dialog.remove());
  signal?.addEventListener("abort", () => dialog.close());
  dialog.showModal();
  return dialog;
}

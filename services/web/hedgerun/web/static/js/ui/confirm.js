// Asks before something that cannot be undone.

import { html, render } from "../vendor/lit-html.js";

/**
 * @param {{question: string, consequence: unknown, more?: unknown, yes: string, no?: string}} words
 * @param {AbortSignal} signal Withdraws the question.
 * @returns {Promise<boolean>}
 */
export function confirm({ question, consequence, more, yes, no = "Stay" }, signal) {
  const dialog = Object.assign(document.createElement("dialog"), {
    className: "card centred",
    ariaLabel: question,
  });
  render(
    html`
      <h2>${question}</h2>
      <p class="quiet">${consequence}</p>
      ${more}
      <div class="row">
        <button @click=${() => dialog.close()}>${no}</button>
        <button class="danger" @click=${() => dialog.close("yes")}>${yes}</button>
      </div>`,
    dialog,
  );
  document.body.append(dialog);
  dialog.showModal();
  signal.addEventListener("abort", () => dialog.close());
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => {
      dialog.remove();
      resolve(dialog.returnValue === "yes");
    });
  });
}

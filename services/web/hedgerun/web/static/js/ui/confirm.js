// Asks before something that cannot be undone.

import { t } from "../language/words.js";
import { html, render } from "../vendor/lit-html.js";
import { openDialog } from "./dialog.js";

/**
 * @param {{question: string, consequence: unknown, more?: unknown, yes: string, no?: string}} words
 * @param {AbortSignal} signal Withdraws the question.
 * @returns {Promise<boolean>}
 */
export function confirm({ question, consequence, more, yes, no = t("stay") }, signal) {
  if (signal.aborted) return Promise.resolve(false);
  /** @param {HTMLDialogElement} dialog */
  const view = (dialog) => html`
    <h2>${question}</h2>
    <p class="quiet">${consequence}</p>
    ${more}
    <div class="row">
      <button @click=${() => dialog.close()}>${no}</button>
      <button class="danger" @click=${() => dialog.close("yes")}>${yes}</button>
    </div>`;
  const dialog = openDialog(question, "centred", (it) => render(view(it), it), signal);
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes"));
  });
}

// Makes a recovery code, and shows it this once.

import { confirm } from "../ui/confirm.js";
import { action, announce } from "../ui/notices.js";
import { copy } from "../ui/share.js";
import { html } from "../vendor/lit-html.js";
import * as api from "./api.js";

const REPLACING = {
  question: "Replace the recovery code?",
  consequence: "The one that you have now will stop working.",
  yes: "Replace it",
  no: "Cancel",
};

/** @param {AbortSignal} signal @param {() => void} draw @param {() => void} [onMade] */
export function recoveryPanel(signal, draw, onMade) {
  let code = "";

  const make = action(async (/** @type {boolean} */ hasOne) => {
    if (hasOne && !(await confirm(REPLACING, signal))) return;
    ({ code } = await api.newRecoveryCode());
    announce(`Your recovery code is ${code}`);
    onMade?.();
    draw();
  });

  /** One button for both jobs, so that it keeps the focus.
   * @param {boolean} hasOne @param {string} label */
  const view = (hasOne, label) => html`
    <p class="secret" translate="no" ?hidden=${!code}>${code}</p>
    <p class="caution" ?hidden=${!code}>
      Write it down now: it is shown only once. Anyone who has it can play as you.
    </p>
    <button @click=${() => (code ? copy(code, "code") : make(hasOne))}>
      ${code ? "Copy the code" : label}
    </button>`;

  function hide() {
    code = "";
  }

  return { view, hide };
}

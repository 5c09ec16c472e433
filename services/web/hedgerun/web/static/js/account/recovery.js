// Makes a recovery code, and shows it this once.

import { confirm } from "../ui/confirm.js";
import { decide } from "../ui/decision.js";
import { action, announce } from "../ui/notices.js";
import { copy } from "../ui/share.js";
import { html, nothing } from "../vendor/lit-html.js";
import * as api from "./api.js";

const REPLACING = {
  question: "Replace the recovery code?",
  consequence: "The one that you have now will stop working.",
  yes: "Replace it",
  no: "Cancel",
};

const LOST = html`
  <p class="caution" role="alert">
    A new recovery code was made, but it never arrived here. Any older one has stopped working.
    Make another now.
  </p>`;

/** @param {AbortSignal} signal @param {() => void} draw @param {() => unknown} [onMade] */
export function recoveryPanel(signal, draw, onMade) {
  let code = "";
  let isLost = false;

  const make = action(async () => {
    const decision = await decide(signal, {
      read: api.devices,
      ask: ({ has_recovery_code }) => !has_recovery_code || confirm(REPLACING, signal),
      send: ({ revision }) => api.newRecoveryCode(revision),
      wasDone: async ({ revision }) => (await api.devices()).revision !== revision,
    });
    if (!decision) return;
    code = decision.answer?.code ?? "";
    isLost = !code;
    if (code) announce(`Your recovery code is ${code}`);
    await onMade?.();
    draw();
  });

  /** One button for both jobs, so that it keeps the focus.
   * @param {string} label */
  const view = (label) => html`
    ${isLost ? LOST : nothing}
    <p class="secret" translate="no" ?hidden=${!code}>${code}</p>
    <p class="caution" ?hidden=${!code}>
      Write it down now: it is shown only once. Anyone who has it can play as you.
    </p>
    <button @click=${() => (code ? copy(code, "code") : make())}>
      ${code ? "Copy the code" : label}
    </button>`;

  function hide() {
    code = "";
  }

  return { view, hide };
}

// Makes a recovery code, and shows it this once.

import { t } from "../language/words.js";
import { confirm } from "../ui/confirm.js";
import { decide } from "../ui/decision.js";
import { action, announce } from "../ui/notices.js";
import { copyCode } from "../ui/share.js";
import { html, nothing } from "../vendor/lit-html.js";
import * as api from "./api.js";

const REPLACING = {
  question: t("replace-the-recovery-code"),
  consequence: t("recovery-replace-consequence"),
  yes: t("replace-it"),
  no: t("cancel"),
};

const LOST = html`
  <p class="caution" role="alert">
    ${t("recovery-lost")}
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
    if (code) announce(t("recovery-code-is", { code }));
    await onMade?.();
    draw();
  });

  /** One button for both jobs, so that it keeps the focus.
   * @param {string} label */
  const view = (label) => html`
    ${isLost ? LOST : nothing}
    <p class="secret" translate="no" ?hidden=${!code}>${code}</p>
    <p class="caution" ?hidden=${!code}>
      ${t("recovery-write-down")}
    </p>
    <button @click=${() => (code ? copyCode(code) : make())}>
      ${code ? t("copy-the-code") : label}
    </button>`;

  function hide() {
    code = "";
  }

  return { view, hide };
}

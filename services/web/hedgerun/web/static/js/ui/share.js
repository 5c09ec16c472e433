// Hands a link to someone else.

import { rich, t } from "../language/words.js";
import { html, nothing } from "../vendor/lit-html.js";
import { icon } from "./icons.js";
import { toast } from "./notices.js";
import { SITE_NAME } from "./site.js";

const ONLY_THIS_COMPUTER = /^(127(\.\d+){3}|0\.0\.0\.0|\[::1?\]|(.+\.)?localhost)$/;

/** Whether no other device could open it.
 * @param {string} url */
export const isLoopback = (url) => ONLY_THIS_COMPUTER.test(new URL(url).hostname);

/** @param {string} url */
export function loopbackWarning(url) {
  if (!isLoopback(url)) return nothing;
  return html`
    <p class="caution">
      ${rich("loopback-warning")}
    </p>`;
}

/** @param {string} url */
export const copyLink = (url) => copy(url, "link-copied", "copy-link-by-hand");

/** @param {string} code */
export const copyCode = (code) => copy(code, "code-copied", "copy-code-by-hand");

/** @param {string} text @param {string} done @param {string} byHand The ids of what to say. */
async function copy(text, done, byHand) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    // Plain HTTP, as on a home network, has no Clipboard API.
    if (!copyBySelection(text)) return toast(t(byHand, { text }));
  }
  toast(t(done));
}

/** @param {string} text */
function copyBySelection(text) {
  const focused = document.activeElement;
  const field = Object.assign(document.createElement("input"), {
    className: "unseen",
    readOnly: true,
    value: text,
  });
  // Behind an open dialog, nothing can be selected.
  (focused?.closest("dialog") ?? document.body).append(field);
  field.select();
  const copied = document.execCommand("copy");
  field.remove();
  if (focused instanceof HTMLElement) focused.focus();
  return copied;
}

/** The device's own share sheet, where it has one.
 * @param {string} url */
export function shareButton(url) {
  if (!("share" in navigator)) return nothing;
  const text = t("share-invitation", { site: SITE_NAME });
  // Closing the sheet unused rejects too.
  const share = () => navigator.share({ text, url }).catch(() => {});
  return html`<button @click=${share}>${icon("share")}${t("share")}</button>`;
}

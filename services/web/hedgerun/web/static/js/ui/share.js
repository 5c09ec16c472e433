// Hands a link to someone else.

import { html, nothing } from "../vendor/lit-html.js";
import { icon } from "./icons.js";
import { capitalised } from "./names.js";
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
      <b>Friends cannot open this link:</b> it points at this computer only. Start the server with
      <code>--host 0.0.0.0</code> and open this page by the computer’s network address, or set
      <code>HEDGERUN_PUBLIC_URL</code>.
    </p>`;
}

/** @param {string} url */
export const copyLink = (url) => copy(url, "link");

/** @param {string} text @param {string} noun */
export async function copy(text, noun) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    // Plain HTTP, as on a home network, has no Clipboard API.
    if (!copyBySelection(text)) return toast(`Copy this ${noun}: ${text}`);
  }
  toast(`${capitalised(noun)} copied.`);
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
  const text = `Play with me on ${SITE_NAME}`;
  // Closing the sheet unused rejects too.
  const share = () => navigator.share({ text, url }).catch(() => {});
  return html`<button @click=${share}>${icon("share")}Share</button>`;
}

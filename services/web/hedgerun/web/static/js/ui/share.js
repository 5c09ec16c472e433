// Hands a link to someone else.

import { html, nothing } from "../vendor/lit-html.js";
import { icon } from "./icons.js";
import { toast } from "./notices.js";

/** @param {string} url */
export async function copyLink(url) {
  try {
    await navigator.clipboard.writeText(url);
  } catch {
    // Plain HTTP, as on a home network, has no Clipboard API.
    if (!copyBySelection(url)) return toast(`Copy this link: ${url}`);
  }
  toast("Link copied.");
}

/** @param {string} text */
function copyBySelection(text) {
  const focused = document.activeElement;
  const field = Object.assign(document.createElement("input"), {
    className: "unseen",
    readOnly: true,
    value: text,
  });
  document.body.append(field);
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
  const text = "Play Hedgerun with me";
  // Closing the sheet unused rejects too.
  const share = () => navigator.share({ text, url }).catch(() => {});
  return html`<button @click=${share}>${icon("share")}Share</button>`;
}

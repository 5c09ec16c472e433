// The operator's notice to all players. It stays until it is taken down or closed.

import { load, save } from "../browser/storage.js";
import { request } from "../server/http.js";
import { html, nothing, render } from "../vendor/lit-html.js";
import { element } from "./element.js";
import { icon } from "./icons.js";

/** @param {string | null} text */
export function showNotice(text) {
  function close() {
    save("closedNotice", text);
    showNotice(text);
  }
  const view = html`
    <p class="notice lasting">
      <span dir="auto" tabindex="0">${text}</span>
      <button class="square plain" aria-label="Close the notice" @click=${close}>${icon("cross")}</button>
    </p>`;
  render(text && text !== load("closedNotice", null) ? view : nothing, element("operator"));
}

/** For a screen with no socket. Once a notice is gone, the same words count as a new one. */
export async function fetchNotice() {
  const notice = await request("GET", "/notice").catch(() => null);
  if (!notice) return;
  if (!notice.text && load("closedNotice", null)) save("closedNotice", null);
  showNotice(notice.text);
}

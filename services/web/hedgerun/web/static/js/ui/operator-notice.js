// The operator's notice to all players. It stays until it is taken down or closed.

import { load, save } from "../browser/storage.js";
import { t } from "../language/words.js";
import { currentGuest } from "../server/guest.js";
import { request } from "../server/http.js";
import { onMessage } from "../server/messages.js";
import { html, nothing, render } from "../vendor/lit-html.js";
import { element } from "./element.js";
import { icon } from "./icons.js";

const LOOK_EVERY_MS = 30_000;

const banner = element("operator");
// A board gives up that height, so that the buttons under it stay in view.
const leaveRoom = () =>
  document.documentElement.style.setProperty("--notice", `${banner.offsetHeight}px`);

/** @param {{text: string | null, posting?: string | null}} notice */
function showNotice(notice) {
  const { text } = notice;
  const id = notice.posting ?? text; // an earlier release stored only the text
  function close() {
    save("closedNotice", id);
    showNotice(notice);
  }
  const view = html`
    <p>
      <span dir="auto" tabindex="0">${text}</span>
      <button class="square plain" aria-label=${t("close-the-notice")} @click=${close}>${icon("cross")}</button>
    </p>`;
  render(text && id !== load("closedNotice", null) ? view : nothing, banner);
  leaveRoom();
}

async function fetchNotice() {
  const notice = await request("GET", "/notice").catch(() => null);
  if (notice) showNotice(notice);
}

export function followNotice() {
  addEventListener("resize", leaveRoom);
  onMessage((message) => {
    if (message.type === "notice") showNotice(message);
    // No message says that a notice was taken down between two sockets.
    if (message.type === "welcome" && banner.offsetHeight) fetchNotice();
  });
  // A visitor with no player has no socket to hear it on.
  const lookAgain = () => currentGuest() || document.hidden || fetchNotice();
  setInterval(lookAgain, LOOK_EVERY_MS);
  document.addEventListener("visibilitychange", lookAgain);
  fetchNotice();
}

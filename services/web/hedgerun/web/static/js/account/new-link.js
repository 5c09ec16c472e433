// Offers a link, a QR code and a code for another device, until it is used or expires.

import { onEachSecond, timer } from "../browser/time.js";
import { rich, t } from "../language/words.js";
import { icon } from "../ui/icons.js";
import { action, announce } from "../ui/notices.js";
import { copyLink, isLoopback } from "../ui/share.js";
import { html, nothing } from "../vendor/lit-html.js";
import * as api from "./api.js";

/** @import { Link } from "../server/types.js" */

/** @param {AbortSignal} signal @param {() => void} draw */
export function linkPanel(signal, draw) {
  /** @type {Link | null} */
  let link = null;
  // By the date, which runs on while a phone sleeps. A wrong date still measures a span well.
  let endsAt = 0;
  let countdown = new AbortController();
  const leftMs = () => (link ? endsAt - Date.now() : 0);
  const isOpen = () => leftMs() > 0;

  const make = action(async () => {
    link = await api.newLink();
    endsAt = Date.now() + link.expires_in_ms;
    // Begun only now, so that it sees a change even if the next tick comes after a long sleep.
    countdown.abort();
    countdown = new AbortController();
    onEachSecond(leftMs, AbortSignal.any([signal, countdown.signal]), draw);
    announce(t("link-code-is", { code: link.code }));
    draw();
    document.querySelector(".new-link")?.scrollIntoView({ block: "nearest" });
  });

  function close() {
    link = null;
  }

  function view() {
    const open = isOpen() ? link : null;
    return html`
      ${open ? linkView(open, leftMs()) : nothing}
      ${link && !open ? html`<p class="caution" role="status">${t("the-link-has-expired")}</p>` : nothing}
      <button @click=${() => (open ? copyLink(open.url) : make())}>
        ${icon("link")}${open ? t("copy-the-link") : t("link-another-device")}
      </button>`;
  }

  return { view, isOpen, close };
}

/** @param {Link} link @param {number} leftMs */
function linkView({ code, url, qr_code }, leftMs) {
  const unreachable = html`
    <p class="caution">
      ${t("link-loopback")}
    </p>`;
  return html`
    <div class="new-link centred">
      <img class="qr" src=${qr_code} alt=${t("qr-code-of-the-link")}>
      <p class="quiet small">
        ${rich("link-scan", { address: url.split("#")[0] })}
      </p>
      <p class="secret" translate="no">${code}</p>
      <p class="quiet small">
        ${rich("link-expires", { time: timer(leftMs) })}
      </p>
      ${isLoopback(url) ? unreachable : nothing}
    </div>`;
}

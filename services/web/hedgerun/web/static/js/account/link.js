// What a link for another device opens. Chat apps open links too, so only a press spends it.

import { address } from "../browser/address.js";
import { t } from "../language/words.js";
import { html } from "../vendor/lit-html.js";
import { codeForm } from "./code-form.js";
import { seatLinkScreen } from "./seat-link.js";

/** @import { Visit } from "../router.js" */

/** @param {Visit} visit */
export async function linkScreen(visit) {
  if (visit.signal.aborted) return;
  // In the entry's state, the code outlasts a reload, and is not copied with the address.
  const code = location.hash.slice(1) || history.state?.code || "";
  history.replaceState({ code }, "", address("/link") + location.search);
  if (code && new URLSearchParams(location.search).has("player"))
    return seatLinkScreen(visit, code);
  const form = codeForm(visit, draw, { code, isMain: true });

  function draw() {
    const words = code ? t("link-warning") : t("link-type-code");
    visit.draw(
      t("link-a-device"),
      html`
        <section class="card sheet centred">
          <h1>${t("play-on-this-device-too")}</h1>
          <p class="quiet">${words}</p>
          ${form()}
        </section>`,
    );
  }

  draw();
}

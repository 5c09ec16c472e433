// Stands in for a screen when the server does not know this browser's token or cookie.

import { pathAt } from "../browser/address.js";
import { become, currentName, requestIfGuest } from "../server/guest.js";
import { isRefusal, SIGNED_OUT } from "../server/http.js";
import { confirm } from "../ui/confirm.js";
import { nameOf } from "../ui/names.js";
import { action, toast } from "../ui/notices.js";
import { html, nothing } from "../vendor/lit-html.js";
import * as api from "./api.js";
import { codeForm } from "./code-form.js";

/** @import { Visit } from "../router.js" */

const STARTING_AFRESH = {
  question: "Start as a new player?",
  consequence:
    "This browser forgets its old player. Only a recovery code or a link can bring that player back.",
  yes: "Start afresh",
  no: "Cancel",
};

/** @param {Visit} visit */
export function signedOutScreen(visit) {
  const onward = pathAt(location) ?? "/";
  const name = currentName();
  const form = codeForm(visit, draw, { onward, isMain: true });

  const tryAgain = action(async () => {
    try {
      await requestIfGuest("GET", "/players/me");
      visit.redirect(onward);
    } catch (error) {
      if (!isRefusal(error, SIGNED_OUT.code)) throw error;
      toast("The server still does not know this browser.");
    }
  });

  const startAfresh = action(async () => {
    if (!(await confirm(STARTING_AFRESH, visit.signal))) return;
    await api.dropCookie();
    become(null);
    visit.redirect(onward);
  });

  function draw() {
    visit.draw(
      "Signed out",
      html`
        <section class="card sheet">
          <h1>This browser is signed out</h1>
          <p class="quiet">
            The server no longer knows it${name ? html` as <b>${nameOf({ name })}</b>` : nothing}.
            Either this device was removed, or the player was erased or has expired, or the server
            has lost data.
          </p>
          <h2>Get your player back</h2>
          <p class="quiet">Type your recovery code, or a code from another of your devices.</p>
          ${form()}
          <h2>No code?</h2>
          <p class="quiet">
            If the server gets its data back, trying again will work. This browser forgets nothing
            until you start afresh.
          </p>
          <div class="row">
            <button @click=${tryAgain}>Try again</button>
            <button @click=${startAfresh}>Start afresh</button>
          </div>
        </section>`,
    );
  }

  draw();
}

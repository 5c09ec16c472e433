// Stands in for a screen when the server does not know this browser's token or cookie.

import { pathAt } from "../browser/address.js";
import { rich, t } from "../language/words.js";
import { become, currentName, requestIfGuest } from "../server/guest.js";
import { isRefusal, SIGNED_OUT } from "../server/http.js";
import { confirm } from "../ui/confirm.js";
import { nameOf } from "../ui/names.js";
import { action, toast } from "../ui/notices.js";
import { html } from "../vendor/lit-html.js";
import * as api from "./api.js";
import { codeForm } from "./code-form.js";

/** @import { Visit } from "../router.js" */

const STARTING_AFRESH = {
  question: t("start-as-a-new-player"),
  consequence: t("start-afresh-consequence"),
  yes: t("start-afresh"),
  no: t("cancel"),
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
      toast(t("still-signed-out"));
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
      t("signed-out"),
      html`
        <section class="card sheet">
          <h1>${t("this-browser-is-signed-out")}</h1>
          <p class="quiet">
            ${name ? rich("signed-out-as", { name: nameOf({ name }) }) : t("signed-out-unknown")}
            ${t("signed-out-why")}
          </p>
          <h2>${t("get-your-player-back")}</h2>
          <p class="quiet">${t("signed-out-type-code")}</p>
          ${form()}
          <h2>${t("no-code")}</h2>
          <p class="quiet">
            ${t("signed-out-no-code")}
          </p>
          <div class="row">
            <button @click=${tryAgain}>${t("try-again")}</button>
            <button @click=${startAfresh}>${t("start-afresh")}</button>
          </div>
        </section>`,
    );
  }

  draw();
}

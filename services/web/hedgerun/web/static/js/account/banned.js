// Stands in for a screen when the operator has banned this browser's player.

import { t } from "../language/words.js";
import { deadEndView } from "../ui/failure.js";
import { CONTACT_LINK } from "../ui/site.js";
import { html } from "../vendor/lit-html.js";

/** @import { Visit } from "../router.js" */

/** @param {Visit} visit */
export const bannedScreen = (visit) =>
  visit.draw(
    t("banned"),
    deadEndView(
      t("banned-heading"),
      t("banned-why"),
      html`<button @click=${() => location.reload()}>${t("try-again")}</button>${CONTACT_LINK}`,
    ),
  );

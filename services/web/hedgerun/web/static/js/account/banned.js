// Stands in for a screen when the operator has banned this browser's player.

import { deadEndView } from "../ui/failure.js";
import { CONTACT_LINK } from "../ui/site.js";
import { html } from "../vendor/lit-html.js";

/** @import { Visit } from "../router.js" */

/** @param {Visit} visit */
export const bannedScreen = (visit) =>
  visit.draw(
    "Banned",
    deadEndView(
      "You are banned from this server",
      "Whoever runs it has banned your player. If they lift the ban, this browser can play again.",
      html`<button @click=${() => location.reload()}>Try again</button>${CONTACT_LINK}`,
    ),
  );

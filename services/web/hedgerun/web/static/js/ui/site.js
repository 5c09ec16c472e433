// What the operator calls this site, and how to reach them.

import { t } from "../language/words.js";
import { html, nothing } from "../vendor/lit-html.js";

/** @param {string} name */
const meta = (name) => document.querySelector(`meta[name="${name}"]`)?.getAttribute("content");

export const SITE_NAME = meta("application-name") ?? "";

const contactUrl = meta("contact-url");
export const CONTACT_LINK = contactUrl
  ? html`<a class="button" href=${contactUrl} target="_blank">${t("contact")}</a>`
  : nothing;

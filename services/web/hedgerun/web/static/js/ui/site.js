// What the operator calls this site, and how to reach them.

import { html, nothing } from "../vendor/lit-html.js";

/** @param {string} name */
const meta = (name) => document.querySelector(`meta[name="${name}"]`)?.getAttribute("content");

export const SITE_NAME = meta("application-name") ?? "";

const contactUrl = meta("contact-url");
export const CONTACT_LINK = contactUrl
  ? html`<a class="button" href=${contactUrl} target="_blank">Contact</a>`
  : nothing;

// What stands in for a screen that cannot be shown.

import { address } from "../browser/address.js";
import { t } from "../language/words.js";
import { Refusal } from "../sdk/http.js";
import { html, nothing } from "../vendor/lit-html.js";
import { wordsOf } from "./notices.js";

/** By a refusal's cause, or else its code.
 * @type {Record<string, string>} */
const HEADINGS = {
  draining: t("no-new-games-just-now"),
  unavailable: t("server-unavailable"),
  unreachable: t("no-connection"),
  rate_limited: t("please-wait-a-moment"),
};

/** @param {string} heading @param {unknown} words @param {unknown} [offer] */
export function deadEndView(heading, words, offer = nothing) {
  return html`
    <section class="card sheet centred">
      <h1>${heading}</h1>
      <p class="quiet">${words}</p>
      <div class="row">${offer}<a class="button" href=${address("/")}>${t("back-to-the-start")}</a></div>
    </section>`;
}

/** @param {unknown} error */
export function failureView(error) {
  if (!(error instanceof Refusal)) reportError(error);
  else if (error.code.startsWith("unknown_")) return deadEndView(t("nothing-here"), wordsOf(error));
  const heading = error instanceof Refusal && (HEADINGS[`${error.cause}`] ?? HEADINGS[error.code]);
  return deadEndView(
    heading || t("something-went-wrong"),
    error instanceof Refusal ? wordsOf(error) : t("screen-not-loaded"),
    html`<button class="primary" @click=${() => location.reload()}>${t("try-again")}</button>`,
  );
}

// What stands in for a screen that cannot be shown.

import { address } from "../browser/address.js";
import { Refusal } from "../sdk/http.js";
import { html, nothing } from "../vendor/lit-html.js";

/** By a refusal's cause, or else its code.
 * @type {Record<string, string>} */
const HEADINGS = {
  draining: "No new games just now",
  unavailable: "The server cannot do that just now",
  unreachable: "No connection",
  rate_limited: "Please wait a moment",
};

/** @param {string} heading @param {unknown} words @param {unknown} [offer] */
export function deadEndView(heading, words, offer = nothing) {
  return html`
    <section class="card sheet centred">
      <h1>${heading}</h1>
      <p class="quiet">${words}</p>
      <div class="row">${offer}<a class="button" href=${address("/")}>Back to the start</a></div>
    </section>`;
}

/** @param {unknown} error */
export function failureView(error) {
  if (!(error instanceof Refusal)) reportError(error);
  else if (error.code.startsWith("unknown_")) return deadEndView("Nothing here", error.message);
  const heading = error instanceof Refusal && (HEADINGS[`${error.cause}`] ?? HEADINGS[error.code]);
  return deadEndView(
    heading || "Something went wrong",
    error instanceof Refusal ? error.message : "This screen could not be loaded.",
    html`<button class="primary" @click=${() => location.reload()}>Try again</button>`,
  );
}

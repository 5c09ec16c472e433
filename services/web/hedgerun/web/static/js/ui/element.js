// Typed ways into the document.

import { address } from "../browser/address.js";
import { html } from "../vendor/lit-html.js";

/** @param {string} id An element that index.html has. */
export function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @type {Map<string, Promise<unknown>>} */
const stylesheets = new Map();

/** Add a stylesheet that the first load left out.
 * @param {string} name */
export function loadStyles(name) {
  const href = new URL(`../../css/${name}.css`, import.meta.url).href;
  const loading =
    stylesheets.get(name) ??
    new Promise((onload, reject) => {
      const link = document.createElement("link");
      /** @param {unknown} error */
      function onerror(error) {
        stylesheets.delete(name); // so that the next screen to need it asks again
        link.remove();
        reject(error);
      }
      document.head.append(Object.assign(link, { rel: "stylesheet", href, onload, onerror }));
    });
  stylesheets.set(name, loading);
  return loading;
}

/** For `rich`: draws a message's `<a>` as a link to one of the page's screens.
 * @param {string} path @returns {(words: unknown) => unknown} */
export const linkTo = (path) => (words) => html`<a href=${address(path)}>${words}</a>`;

/** What is in the field that an event came from.
 * @param {Event} event */
export function typedText(event) {
  return /** @type {HTMLInputElement} */ (event.target).value;
}

/**
 * A `submit` listener that keeps the browser from navigating.
 * @param {(field: (name: string) => string, form: HTMLFormElement) => unknown} action
 * @returns {(event: SubmitEvent) => void}
 */
export const submitted = (action) => (event) => {
  event.preventDefault();
  const form = /** @type {HTMLFormElement} */ (event.target);
  const fields = new FormData(form);
  action((name) => String(fields.get(name) ?? ""), form);
};

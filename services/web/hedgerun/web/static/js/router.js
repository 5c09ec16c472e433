// Shows one screen at a time, chosen by the address.

import { address, pathAt } from "./browser/address.js";
import { failureView } from "./ui/failure.js";
import { render } from "./vendor/lit-html.js";

/**
 * One stay on one screen. Once it is over, its functions do nothing, so a slow answer
 * cannot draw over the next screen.
 * @typedef {object} Visit
 * @property {string} key The id or code in the address.
 * @property {AbortSignal} signal Fires when the visit is over.
 * @property {(title: string, view: unknown) => void} draw
 * @property {(path: string) => void} go
 * @property {(path: string) => void} redirect Go, and leave no way back to this screen.
 * @property {(screen: Screen) => void} open Show a screen that has no address to return to.
 * @property {(error: unknown) => void} fail Show why this screen cannot be shown.
 */
/** @typedef {(visit: Visit) => void | Promise<void>} Screen */

/**
 * @param {HTMLElement} outlet
 * @param {Record<string, Screen>} screens By path, where a final `*` stands for the key.
 */
export function startRouter(outlet, screens) {
  let current = new AbortController();

  /** @param {Screen} screen */
  async function show(screen, key = "") {
    current.abort();
    current = new AbortController();
    const visit = beginVisit(key, current.signal);
    try {
      await screen(visit);
    } catch (error) {
      visit.fail(error);
    }
  }

  function showAddress() {
    // A page that was opened past the proxy starts outside the base.
    const [, section, key] = (pathAt(location) ?? location.pathname).split("/");
    const screen = screens[key ? `/${section}/*` : `/${section}`];
    if (screen) show(screen, key);
    else location.reload(); // not a screen: the server knows what it is
  }

  /** @param {string} path */
  function go(path) {
    history.pushState(null, "", address(path));
    showAddress();
  }

  /** @param {string} key @param {AbortSignal} signal @returns {Visit} */
  function beginVisit(key, signal) {
    const root = Object.assign(document.createElement("div"), { tabIndex: -1 });
    const isFirstScreen = !outlet.querySelector(":scope > div");
    outlet.replaceChildren(root);
    if (!isFirstScreen) root.focus();
    scrollTo(0, 0);

    /** @type {<A extends unknown[]>(action: (...args: A) => void) => (...args: A) => void} */
    const whileHere =
      (action) =>
      (...args) => {
        if (!signal.aborted) action(...args);
      };
    /** @type {Visit["draw"]} */
    const draw = (title, view) => {
      document.title = title ? `${title} · Hedgerun` : "Hedgerun";
      render(view, root);
    };
    return {
      key,
      signal,
      draw: whileHere(draw),
      go: whileHere(go),
      redirect: whileHere((path) => {
        history.replaceState(null, "", address(path));
        showAddress();
      }),
      open: whileHere((screen) => {
        history.pushState(null, "", location.pathname);
        show(screen);
      }),
      fail: whileHere((error) => {
        current.abort();
        draw("Sorry", failureView(error));
      }),
    };
  }

  addEventListener("popstate", showAddress);
  addEventListener("click", (event) => {
    const link = event.target instanceof Element ? event.target.closest("a") : null;
    const wantsNewTab = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
    if (!link || link.origin !== location.origin || link.download || wantsNewTab) return;
    const path = pathAt(link);
    if (path === null) return;
    event.preventDefault();
    go(path + link.search);
  });
  showAddress();
  return { show, showAddress };
}

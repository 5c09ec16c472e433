// Shows one screen at a time, chosen by the address.

import { address, isAt, pathAt } from "./browser/address.js";
import { t } from "./language/words.js";
import { isRefusal } from "./server/http.js";
import { isAway, onReach } from "./server/reach.js";
import { deadEndView, failureView } from "./ui/failure.js";
import { setTitle } from "./ui/title.js";
import { render } from "./vendor/lit-html.js";

/**
 * One stay on one screen. Once it is over, its functions do nothing, so a slow answer
 * cannot draw over the next screen.
 * @typedef {object} Visit
 * @property {string} key The id or code in the address.
 * @property {Record<string, any>} memory Whatever is put here is there again after Back.
 * @property {Record<string, any>} kept What `keep` was last given here, before a reload or Back.
 * @property {(plain: object) => void} keep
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
 * @param {() => void} onVisit
 */
export function startRouter(outlet, screens, onVisit) {
  let current = new AbortController();
  /** @type {Map<number, Visit["memory"]>} By entry of the browser's history. */
  const memories = new Map();
  /** @type {Visit["memory"]} */
  let memory = {};
  history.scrollRestoration = "manual"; // the browser would do it before the screen is drawn

  /** @param {Screen} screen */
  async function show(screen, key = "") {
    current.abort();
    current = new AbortController();
    memory.scrollY = scrollY;
    const entry = history.state?.entry ?? Math.random();
    history.replaceState({ ...history.state, entry }, "");
    memory = memories.get(entry) ?? {};
    memories.set(entry, memory);
    const visit = beginVisit(key, current.signal);
    onVisit();
    try {
      await screen(visit);
      if (!visit.signal.aborted) returnToPlace();
    } catch (error) {
      visit.fail(error);
    }
  }

  function returnToPlace() {
    const followed = [...outlet.querySelectorAll("a")].find(({ href }) => href === memory.followed);
    followed?.focus({ preventScroll: true });
    if (memory.scrollY) scrollTo(0, memory.scrollY);
  }

  function showAddress() {
    // A page that was opened past the proxy starts outside the base.
    const [, section, key, more] = (pathAt(location) ?? location.pathname).split("/");
    const screen = screens[key ? `/${section}/*` : `/${section}`];
    show((!more && screen) || unknownScreen, key);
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
      setTitle(title);
      keepingFocus(root, () => render(view, root));
    };
    return {
      key,
      memory,
      kept: history.state.kept ?? {},
      keep: whileHere((kept) => history.replaceState({ ...history.state, kept }, "")),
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
        draw(t("sorry"), failureView(error));
        // A module that could not be fetched is not asked for again without a reload.
        if (isRefusal(error, "unreachable"))
          onReach(() => isAway() || !root.isConnected || location.reload());
      }),
    };
  }

  addEventListener("popstate", showAddress);
  addEventListener("click", (event) => {
    const link = event.target instanceof Element ? event.target.closest("a") : null;
    const wantsNewTab = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
    if (!link || link.origin !== location.origin || link.download || wantsNewTab) return;
    if (link.target) return; // it leads out of the page's own screens
    const path = pathAt(link);
    if (path === null) return;
    event.preventDefault();
    memory.followed = link.href;
    go(path + link.search);
  });
  showAddress();
  return { show, showAddress };
}

/** For what belongs to no visit, such as the header. It does nothing if the page is there already.
 * @param {string} path */
export function navigate(path) {
  if (isAt(path)) return;
  history.pushState(null, "", address(path));
  showAgain();
}

export const showAgain = () => dispatchEvent(new PopStateEvent("popstate"));

/** @type {Screen} */
const unknownScreen = (visit) =>
  visit.draw(t("sorry"), deadEndView(t("nothing-here"), t("no-such-page")));

/** If drawing removes the control that has the focus, the nearest thing around it takes it.
 * @param {HTMLElement} root @param {() => void} draw */
function keepingFocus(root, draw) {
  const around = [];
  for (let one = document.activeElement; one && root.contains(one); one = one.parentElement) {
    around.push(/** @type {HTMLElement} */ (one));
  }
  draw();
  const heir = around.find((one) => one.isConnected);
  if (!heir || document.activeElement !== document.body) return;
  if (heir.tabIndex < 0) heir.tabIndex = -1;
  heir.focus({ preventScroll: true });
}

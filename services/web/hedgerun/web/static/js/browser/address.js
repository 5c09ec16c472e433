// The server may be under a path, such as /games. The code names paths without it.

/** That path, or "". This file is at `${BASE}/static/VERSION/js/browser/`. */
export const BASE = new URL("../../../..", import.meta.url).pathname.slice(0, -1);

/** That `VERSION`. It changes whenever one of the page's files does. */
export const RELEASE = import.meta.url.split("/").at(-4);

/** What to give the browser for one of the server's paths.
 * @param {string} path */
export const address = (path) => BASE + path;

/** What to give someone else, who may not reach the server by the address that this page used.
 * @param {string} path */
export function publicAddress(path) {
  const home = document.querySelector('meta[name="public-url"]')?.getAttribute("content");
  return (home || location.origin + BASE) + path;
}

/** The server's path at an address, or null if that is not under the base.
 * @param {{pathname: string}} url */
export const pathAt = ({ pathname }) =>
  `${pathname}/`.startsWith(`${BASE}/`) ? pathname.slice(BASE.length) || "/" : null;

/** @param {string} path */
export const isAt = (path) => pathAt(location) === path;

export const isAtABoard = () => /^\/(g|local|learn|strategy)\b/.test(pathAt(location) ?? "");

// What the browser remembers. Where it may not, the page remembers until it is closed.

import { BASE } from "./address.js";

// Servers under different paths of one host share this storage, and must not share a guest.
const PREFIX = `hedgerun${BASE}.`;
const ROOT_PREFIX = "hedgerun."; // read too, for a server that has moved from the root to a path
const unsaved = new Map();

/** @template T @param {string} key @param {T} fallback @returns {T} */
export function load(key, fallback) {
  if (unsaved.has(key)) return unsaved.get(key);
  try {
    const saved = localStorage.getItem(PREFIX + key) ?? localStorage.getItem(ROOT_PREFIX + key);
    return JSON.parse(saved ?? "null") ?? fallback;
  } catch {
    return fallback;
  }
}

/** Whether `load` can only have found the value at the root.
 * @param {string} key */
export function isInherited(key) {
  return (
    BASE !== "" && !unsaved.has(key) && load(key, null) !== null && !localStorage[PREFIX + key]
  );
}

/** @param {string} key @param {unknown} value */
export function save(key, value) {
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify(value));
    unsaved.delete(key);
  } catch {
    unsaved.set(key, value);
  }
}

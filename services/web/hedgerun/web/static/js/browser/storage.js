// What the browser remembers. Where it may not, the page remembers until it is closed.

const PREFIX = "hedgerun.";
const unsaved = new Map();

/** @template T @param {string} key @param {T} fallback @returns {T} */
export function load(key, fallback) {
  if (unsaved.has(key)) return unsaved.get(key);
  try {
    return JSON.parse(localStorage.getItem(PREFIX + key) ?? "null") ?? fallback;
  } catch {
    return fallback;
  }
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

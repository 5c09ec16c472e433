// Typed ways into the document.

/** @param {string} id An element that index.html has. */
export function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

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

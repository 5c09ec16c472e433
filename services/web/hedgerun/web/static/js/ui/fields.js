// Form fields that several screens have.

import { html } from "../vendor/lit-html.js";

export const LONGEST_NAME = 40;

/**
 * A row of radio buttons.
 * @template T
 * @param {object} field
 * @param {string} field.legend
 * @param {readonly T[]} field.options
 * @param {T} field.chosen
 * @param {(option: T) => unknown} field.label
 * @param {(option: T) => void} field.choose
 * @param {"segments" | "tiles"} [field.look]
 */
export function choiceField({ legend, options, chosen, label, choose, look = "segments" }) {
  return html`
    <fieldset class=${look}>
      <legend>${legend}</legend>
      <div>
        ${options.map(
          (option) => html`
            <label>
              <input type="radio" name=${legend} .checked=${option === chosen}
                @change=${() => choose(option)}>
              ${label(option)}
            </label>`,
        )}
      </div>
    </fieldset>`;
}

/** @param {string} name */
export function nameField(name) {
  return html`
    <label class="field">
      <span>Your name</span>
      <input name="name" value=${name} maxlength=${LONGEST_NAME} placeholder="Optional"
        autocomplete="nickname" dir="auto">
    </label>`;
}

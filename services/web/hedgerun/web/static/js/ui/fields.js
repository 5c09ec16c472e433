// Form fields that several screens have.

import { currentName, keepTypedName, typedName } from "../server/guest.js";
import { html } from "../vendor/lit-html.js";
import { typedText } from "./element.js";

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

/** It has no `maxlength`, which would cut a pasted name without a word. */
export function nameField() {
  return html`
    <label class="field">
      <span>Your name</span>
      <input name="name" value=${typedName()} placeholder=${currentName() || "Optional"}
        autocomplete="nickname" dir="auto"
        @input=${(/** @type {Event} */ event) => keepTypedName(typedText(event))}>
    </label>`;
}

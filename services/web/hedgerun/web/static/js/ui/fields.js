// Form fields that several screens have.

import { pawnBadge } from "../board/pieces.js";
import { currentName, keepTypedName, typedName } from "../server/guest.js";
import { html } from "../vendor/lit-html.js";
import { typedText } from "./element.js";

/** @import { Variant } from "../server/types.js" */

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

/** @param {string} label @param {{isOn: () => boolean, toggle: () => void}} setting
 * @param {() => void} [onChange] */
export function switchField(label, { isOn, toggle }, onChange) {
  function flip() {
    toggle();
    onChange?.();
  }
  return html`<label><input type="checkbox" .checked=${isOn()} @change=${flip}>${label}</label>`;
}

/** @param {Variant} variant @param {number[]} seats @param {number} chosen
 * @param {(seat: number) => void} choose */
export function colourField(variant, seats, chosen, choose) {
  /** @param {number} seat */
  const label = (seat) => pawnBadge(variant.seats[seat].colour);
  return choiceField({ legend: "Your pawn", options: seats, chosen, label, choose });
}

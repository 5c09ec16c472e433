// Form fields that several screens have.

import { pawnBadge } from "../board/pieces.js";
import { t } from "../language/words.js";
import { Refusal } from "../sdk/http.js";
import { currentName, isNameLocked, keepTypedName, typedName } from "../server/guest.js";
import { html, nothing } from "../vendor/lit-html.js";
import { typedText } from "./element.js";
import { wordsOf } from "./notices.js";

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

/** A refusal that is shown under the field that it is about. */
export class FieldFault {
  #words = "";
  #draw;
  #isAbout;

  /** @param {() => void} draw @param {(refusal: Refusal) => boolean} [isAbout] */
  constructor(draw, isAbout = () => true) {
    this.#draw = draw;
    this.#isAbout = isAbout;
  }

  /** @param {() => Promise<unknown>} work Any other failure of it is passed on. */
  async catching(work) {
    this.#show("");
    try {
      await work();
    } catch (error) {
      if (!(error instanceof Refusal && this.#isAbout(error))) throw error;
      this.#show(wordsOf(error));
      document.querySelector(".at-field")?.scrollIntoView({ block: "nearest" });
    }
  }

  get view() {
    return this.#words
      ? html`<p class="fault small at-field" role="alert">${this.#words}</p>`
      : nothing;
  }

  /** @param {string} words */
  #show(words) {
    this.#words = words;
    this.#draw();
  }
}

/** @param {Refusal} refusal */
export const isAboutAName = ({ code, cause }) =>
  code === "name_locked" || cause === "name_too_long" || cause === "name_blank";

export const LOCKED_NAME = html`
  <p class="quiet small">${t("name-is-locked")}</p>`;

/** It has no `maxlength`, which would cut a pasted name without a word. */
export function nameField() {
  return html`
    <label class="field">
      <span>${t("your-name")}</span>
      <input name="name" .value=${typedName()} placeholder=${currentName() || t("optional")}
        autocomplete="nickname" dir="auto" ?readonly=${isNameLocked()}
        @input=${(/** @type {Event} */ event) => keepTypedName(typedText(event))}>
    </label>
    ${isNameLocked() ? LOCKED_NAME : nothing}`;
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
  return choiceField({ legend: t("your-pawn"), options: seats, chosen, label, choose });
}

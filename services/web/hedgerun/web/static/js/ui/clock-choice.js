// The field that chooses a game's clock, and clocks in words.

import { locale, t } from "../language/words.js";
import { html, nothing } from "../vendor/lit-html.js";
import { typedText } from "./element.js";

/** @import { Variant } from "../server/types.js" */

/**
 * @typedef {object} Times Of a game, a room or a challenge.
 * @property {number | null} turn_seconds
 * @property {number | null} bank_seconds
 * @property {number | null} increment_seconds
 */

const UNITS = { day: 86_400, hour: 3_600, minute: 60, second: 1 };

/** A preset is the variant's clock ("standard"), the seconds for a move with no bank ("15"), or a
 * bank and an increment in seconds ("180+2"). "none" is no clock. */
const PRESETS = {
  "speed-blitz": ["60+1", "180+2", "10"],
  "speed-standard": ["standard", "300+3", "600+5", "15", "120", "600"],
  "speed-daily": ["86400", "259200", "604800"],
};

/**
 * @param {object} field
 * @param {Variant} field.variant
 * @param {string} field.chosen A preset.
 * @param {(preset: string) => void} field.choose
 * @param {boolean} [field.needsClock] Leaves out "No clock", as for a rated game.
 * @param {Record<string, string[]>} [field.first] More presets, by the message that names their group.
 */
export function clockField({ variant, chosen, choose, needsClock = false, first }) {
  /** @param {string} preset */
  const option = (preset) =>
    html`<option value=${preset} .selected=${preset === chosen}>${presetLabel(preset, variant)}</option>`;
  return html`
    <label class="field">
      <span>${t("clock")}</span>
      <select @change=${(/** @type {Event} */ event) => choose(typedText(event))}>
        ${needsClock ? nothing : option("none")}
        ${Object.entries({ ...first, ...PRESETS }).map(
          ([speed, presets]) => html`<optgroup label=${t(speed)}>${presets.map(option)}</optgroup>`,
        )}
      </select>
    </label>`;
}

/** A preset as the clock options of a request.
 * @param {string} preset @returns {{clock: boolean} & Partial<Times>} */
export function clockOptions(preset) {
  const [seconds, increment_seconds] = preset.split("+").map(Number);
  if (!seconds) return { clock: preset !== "none" };
  return increment_seconds === undefined
    ? { clock: true, turn_seconds: seconds, bank_seconds: null }
    : { clock: true, bank_seconds: seconds, increment_seconds };
}

/** @param {number} count @param {string} unit */
export const inUnits = (count, unit) =>
  count.toLocaleString(locale, { style: "unit", unit, unitDisplay: "long" });

/** In the largest unit of which it is a whole number, or at least two. It rounds down.
 * @param {number} seconds */
export function describeTime(seconds) {
  const fits = (/** @type {number} */ size) => seconds >= 2 * size || seconds === size;
  const [unit, size] = Object.entries(UNITS).find(([, size]) => fits(size)) ?? ["second", 1];
  return inUnits(Math.floor(seconds / size), unit);
}

/** Whether only the bank ends a turn, as on a chess clock. @param {Partial<Times>} times */
export const isBankOnly = ({ turn_seconds, bank_seconds }) =>
  Boolean(bank_seconds && (turn_seconds ?? bank_seconds) >= bank_seconds);

/** @param {Partial<Times>} times */
export function describeClocks(times) {
  const { turn_seconds: turn, bank_seconds: bank, increment_seconds: increment } = times;
  if (!bank && !turn) return t("no-clock");
  const [forTurn, inAll, gain] = [turn, bank, increment].map((time) => describeTime(time ?? 0));
  const values = { turn: forTurn, bank: inAll, gain };
  if (!bank) return t("clocks-turn", values);
  if (!turn || isBankOnly(times)) return t(increment ? "clocks-gain" : "clocks-bank", values);
  return t(increment ? "clocks-gain-and-turn" : "clocks-turn-and-bank", values);
}

/** @param {string} preset @param {Variant} variant */
function presetLabel(preset, { turn_ms, bank_ms }) {
  const standard = { turn_seconds: turn_ms / 1000, bank_seconds: bank_ms && bank_ms / 1000 };
  return describeClocks(preset === "standard" ? standard : clockOptions(preset));
}

// The game panel: how to play, what, and under which names.

import { pawnBadge } from "../board/pieces.js";
import { currentName } from "../server/guest.js";
import { submitted, typedText } from "../ui/element.js";
import { choiceField, LONGEST_NAME, nameField } from "../ui/fields.js";
import { icon } from "../ui/icons.js";
import { capitalised, familyOf, GOALS, LEVELS, MODES, variantById } from "../ui/names.js";
import { html, nothing } from "../vendor/lit-html.js";
import { mostAlike } from "./choice.js";

/** @import { Mode, Variant } from "../server/types.js" */
/** @import { Choice } from "./choice.js" */

/**
 * @typedef {object} Panel
 * @property {Variant[]} variants
 * @property {Choice} choice
 * @property {(change: Partial<Choice>) => void} change
 * @property {(name: string) => void} start
 */

/** @type {Record<Mode, string>} */
const CALLS = { computer: "Play", quick: "Find a match", room: "Open a room", device: "Play" };

/** @param {Panel} panel */
export function panelView(panel) {
  const { choice, change, start } = panel;
  const modeField = choiceField({
    legend: "Way to play",
    look: "tiles",
    options: /** @type {Mode[]} */ (Object.keys(MODES)),
    chosen: choice.mode,
    label: (mode) => html`${icon(mode)}${MODES[mode]}`,
    choose: (mode) => change({ mode }),
  });
  const levelField = choiceField({
    legend: "Level",
    options: LEVELS,
    chosen: choice.level,
    label: capitalised,
    choose: (level) => change({ level }),
  });
  return html`
    <form class="panel card" aria-label="New game" @submit=${submitted((field) => start(field("name")))}>
      ${modeField} ${variantFields(panel)} ${choice.mode === "computer" ? levelField : nothing}
      ${choice.mode === "device" ? namesField(panel) : nameField(currentName())}
      <button class="primary large">${CALLS[choice.mode]}</button>
    </form>`;
}

/** Game, players and goal. Each offers only what the ones above it leave possible.
 * @param {Panel} panel */
function variantFields({ variants, choice, change }) {
  const current = variantById(variants, choice.variant);
  const family = variants.filter((variant) => familyOf(variant) === familyOf(current));
  const sameSize = family.filter((variant) => variant.players === current.players);

  /** @param {string} legend @param {Variant[]} among @param {(variant: Variant) => string} trait */
  const field = (legend, among, trait) =>
    choiceField({
      legend,
      options: [...new Set(among.map(trait))],
      chosen: trait(current),
      label: (option) => option,
      choose: (option) =>
        change({ variant: mostAlike(among, current, (other) => trait(other) === option).id }),
    });
  return [
    field("Game", variants, familyOf),
    field(
      "Players",
      family.toSorted((a, b) => a.players - b.players),
      ({ players }) => `${players}`,
    ),
    field("Goal", sameSize, ({ goal }) => GOALS[goal]),
  ];
}

/** @param {Panel} panel */
function namesField({ variants, choice, change }) {
  const { seats } = variantById(variants, choice.variant);
  /** @param {number} seat @returns {(event: Event) => void} */
  const rename = (seat) => (event) =>
    change({ names: Object.assign([...choice.names], { [seat]: typedText(event) }) });
  return html`
    <fieldset class="names">
      <legend>Names</legend>
      <div>
        ${seats.map(
          ({ colour }, seat) => html`
            <label>
              ${pawnBadge(colour)}
              <input aria-label="Name for ${colour}" placeholder=${capitalised(colour)} dir="auto"
                value=${choice.names[seat] ?? ""} maxlength=${LONGEST_NAME} @input=${rename(seat)}>
            </label>`,
        )}
      </div>
    </fieldset>`;
}

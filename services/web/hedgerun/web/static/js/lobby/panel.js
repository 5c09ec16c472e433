// The game panel: how to play, what, and under which names.

import { pawnBadge } from "../board/pieces.js";
import { t } from "../language/words.js";
import { clockField } from "../ui/clock-choice.js";
import { submitted, typedText } from "../ui/element.js";
import { choiceField, colourField, nameField } from "../ui/fields.js";
import { icon } from "../ui/icons.js";
import {
  colourAsName,
  colourName,
  familyOf,
  LEVELS,
  levelName,
  modeName,
  variantById,
  WAYS_TO_PLAY,
} from "../ui/names.js";
import { html, nothing } from "../vendor/lit-html.js";
import { chosenClock, chosenSeat, mostAlike } from "./choice.js";

/** @import { Variant } from "../server/types.js" */
/** @import { FieldFault } from "../ui/fields.js" */
/** @import { Choice } from "./choice.js" */

/**
 * @typedef {object} Panel
 * @property {Variant[]} variants
 * @property {Choice} choice
 * @property {(change: Partial<Choice>) => void} change
 * @property {() => void} start
 * @property {FieldFault} nameFault
 */

const CALLS = {
  computer: t("play-now"),
  quick: t("find-a-match"),
  room: t("open-a-room"),
  device: t("play-now"),
};

/** @param {Panel} panel */
export function panelView(panel) {
  const { choice, change, start } = panel;
  const modeField = choiceField({
    legend: t("way-to-play"),
    look: "tiles",
    options: WAYS_TO_PLAY,
    chosen: choice.mode,
    label: (mode) => html`${icon(mode)}${modeName(mode)}`,
    choose: (mode) => change({ mode }),
  });
  const levelField = choiceField({
    legend: choice.mode === "room" ? t("computer") : t("level"),
    options: LEVELS,
    chosen: choice.level,
    label: levelName,
    choose: (level) => change({ level }),
  });
  const hasComputers = choice.mode === "computer" || choice.mode === "room";
  return html`
    <form class="panel card" aria-label=${t("new-game")} @submit=${submitted(() => start())}>
      ${modeField} ${variantFields(panel)} ${hasComputers ? levelField : nothing}
      ${choice.mode === "computer" ? pawnField(panel) : nothing}
      ${choice.mode === "quick" ? nothing : modeClockField(panel)}
      ${choice.mode === "device" ? namesField(panel) : nameField()} ${panel.nameFault.view}
      ${choice.mode === "room" ? ticksField(panel, ROOM_TICKS) : nothing}
      ${choice.mode === "quick" ? ticksField(panel, QUEUE_TICKS) : nothing}
      <button class="primary large">${CALLS[choice.mode]}</button>
    </form>`;
}

/** Game, players and goal. Each offers only what the ones above it leave possible.
 * @param {{variants: Variant[], choice: Pick<Choice, "variant" | "wish">,
 *   change: (change: Pick<Choice, "variant" | "wish">) => void}} panel */
export function variantFields({ variants, choice, change }, seatsLegend = t("players")) {
  const current = variantById(variants, choice.variant);
  const family = variants.filter((variant) => familyOf(variant) === familyOf(current));
  const sameSize = family.filter((variant) => variant.players === current.players);

  /**
   * @param {string} legend @param {Variant[]} among @param {(variant: Variant) => string} trait
   * @param {"players" | "goal"} [key]
   */
  const field = (legend, among, trait, key) =>
    choiceField({
      legend,
      options: [...new Set(among.map(trait))],
      chosen: trait(current),
      label: (option) => option,
      choose(option) {
        const wanted = { ...current, ...choice.wish };
        const picked = mostAlike(among, wanted, (other) => trait(other) === option);
        change({
          variant: picked.id,
          wish: { ...choice.wish, ...(key && { [key]: picked[key] }) },
        });
      },
    });
  return [
    field(t("game"), variants, familyOf),
    field(
      seatsLegend,
      family.toSorted((a, b) => a.players - b.players),
      ({ players }) => `${players}`,
      "players",
    ),
    field(t("goal"), sameSize, ({ goal }) => t(`goal-${goal}`), "goal"),
  ];
}

/** @param {Panel} panel */
function pawnField({ variants, choice, change }) {
  const variant = variantById(variants, choice.variant);
  return colourField(variant, [...variant.seats.keys()], chosenSeat(choice, variant), (seat) =>
    change({ colour: variant.seats[seat].colour }),
  );
}

/** @param {Panel} panel */
function modeClockField({ variants, choice, change }) {
  const variant = variantById(variants, choice.variant);
  return clockField({
    variant,
    chosen: chosenClock(choice, variant),
    choose: (preset) => change({ clocks: { ...choice.clocks, [choice.mode]: preset } }),
  });
}

const ROOM_TICKS = {
  hostPlays: t("i-play-too"),
  listed: t("list-in-the-lobby"),
  hints: t("allow-hints"),
};
const QUEUE_TICKS = { peopleOnly: t("wait-for-people-only") };

/** @param {Panel} panel @param {Partial<Record<keyof Choice, string>>} labels */
function ticksField({ choice, change }, labels) {
  const keys = /** @type {(keyof Choice)[]} */ (Object.keys(labels));
  const boxes = keys.map(
    (key) => html`
      <label>
        <input type="checkbox" .checked=${choice[key]} @change=${() => change({ [key]: !choice[key] })}>
        ${labels[key]}
      </label>`,
  );
  return html`<div class="row ticks">${boxes}</div>`;
}

/** @param {Panel} panel */
function namesField({ variants, choice, change }) {
  const { seats } = variantById(variants, choice.variant);
  /** @param {number} seat @returns {(event: Event) => void} */
  const rename = (seat) => (event) =>
    change({ names: Object.assign([...choice.names], { [seat]: typedText(event) }) });
  return html`
    <fieldset class="names">
      <legend>${t("names")}</legend>
      <div>
        ${seats.map(
          ({ colour }, seat) => html`
            <label>
              ${pawnBadge(colour)}
              <input aria-label=${t("name-for", { colour: colourName(colour) })} placeholder=${colourAsName(colour)} dir="auto"
                value=${choice.names[seat] ?? ""} @input=${rename(seat)}>
            </label>`,
        )}
      </div>
    </fieldset>`;
}

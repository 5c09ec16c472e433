// What the page calls the things that the API knows by id.

import { richList, t } from "../language/words.js";
import { html } from "../vendor/lit-html.js";

/** @import { Entrant, Level, Mode, Variant } from "../server/types.js" */

/** @param {Mode} mode */
export const modeName = (mode) => t(`mode-${mode}`);

/** Those that the first screen can start. */
export const WAYS_TO_PLAY = /** @type {const} */ (["computer", "quick", "room", "device"]);

/** @type {Level[]} */
export const LEVELS = ["easy", "normal", "hard", "nightmare"];

/** @param {Level} level */
export const levelName = (level) => t(`level-${level}`);

/** @param {string} word */
const capitalised = (word) => word.charAt(0).toUpperCase() + word.slice(1);

/** @param {string} colour */
export const colourName = (colour) => t(`colour-${colour}`);

/** For a seat that has no other name.
 * @param {string} colour */
export const colourAsName = (colour) => capitalised(colourName(colour));

/** Seats of which only the names are known.
 * @param {Variant} variant @param {(string | null)[]} names @returns {Entrant[]} */
export const seatsNamed = ({ seats }, names) =>
  seats.map(({ colour }, seat) => ({
    colour,
    name: names[seat] ?? colourAsName(colour),
    player: null,
    program: false,
    bot: null,
    rating: null,
    place: null,
  }));

/** @param {number} place */
export const ordinal = (place) => t("ordinal", { place });

/** "WallRush" for `wallrush-2`.
 * @param {Pick<Variant, "id">} variant */
export function familyOf({ id }) {
  const family = id.split("-")[0];
  return family === "wallrush" ? "WallRush" : capitalised(family);
}

/** @param {Variant} variant */
export const describeVariant = (variant) =>
  [
    familyOf(variant),
    t("count-players", { count: variant.players }),
    t("fact-goal", { goal: variant.goal }),
  ].join(" · ");

/** @param {Variant[]} variants @param {string} id One that the server itself gave out. */
export const variantById = (variants, id) =>
  /** @type {Variant} */ (variants.find((variant) => variant.id === id));

const ERASED = "Former player"; // the name that the server leaves in an erased player's seats

/** A name whose direction of writing cannot spill into the words around it.
 * @param {{name: string}} person */
export const nameOf = ({ name }) => html`<bdi>${name === ERASED ? t("former-player") : name}</bdi>`;

/** What plays a seat, unless it is a person.
 * @param {{bot: Level | null, program: boolean}} seat */
export function kindOf({ bot, program }) {
  if (bot) return t(`computer-${bot}`);
  return program ? t("program") : "";
}

/** For a list of games: a computer's made-up name must not pass for a person's.
 * @param {{name: string, bot: Level | null, program: boolean}} seat */
export const labelledName = (seat) =>
  kindOf(seat) ? html`${nameOf(seat)} <span class="tag">${kindOf(seat)}</span>` : nameOf(seat);

/** @param {Parameters<typeof labelledName>[0][]} seats */
export const namesOf = (seats) => richList(seats.map(labelledName));

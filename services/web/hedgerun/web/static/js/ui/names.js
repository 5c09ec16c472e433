// What the page calls the things that the API knows by id.

import { html } from "../vendor/lit-html.js";

/** @import { Level, Mode, Variant } from "../server/types.js" */

/** @type {Record<Mode, string>} */
export const MODES = {
  computer: "Computer",
  quick: "Quick match",
  room: "With friends",
  device: "One device",
  challenge: "Challenge",
  tournament: "Tournament",
};

/** Those that the first screen can start. */
export const WAYS_TO_PLAY = /** @type {const} */ (["computer", "quick", "room", "device"]);

/** @type {Level[]} */
export const LEVELS = ["easy", "normal", "hard", "nightmare"];

export const GOALS = { centre: "Centre", edge: "Far edge" };

/** @param {string} word */
export const capitalised = (word) => word.charAt(0).toUpperCase() + word.slice(1);

/** @param {number} count @param {string} noun */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** @type {Record<string, string>} */
const ENDINGS = { one: "st", two: "nd", few: "rd" };
const ORDINALS = new Intl.PluralRules("en", { type: "ordinal" });

/** @param {number} place */
export const ordinal = (place) => `${place}${ENDINGS[ORDINALS.select(place)] ?? "th"}`;

/** "WallRush" for `wallrush-2`.
 * @param {Pick<Variant, "id">} variant */
export function familyOf({ id }) {
  const family = id.split("-")[0];
  return family === "wallrush" ? "WallRush" : capitalised(family);
}

/** @param {Variant} variant */
export const describeVariant = (variant) =>
  `${familyOf(variant)} · ${variant.players} players · to the ${GOALS[variant.goal].toLowerCase()}`;

/** @param {Variant[]} variants @param {string} id One that the server itself gave out. */
export const variantById = (variants, id) =>
  /** @type {Variant} */ (variants.find((variant) => variant.id === id));

/** A name whose direction of writing cannot spill into the words around it.
 * @param {{name: string}} person */
export const nameOf = ({ name }) => html`<bdi>${name}</bdi>`;

/** What plays a seat, unless it is a person.
 * @param {{bot: Level | null, program: boolean}} seat */
export function kindOf({ bot, program }) {
  if (bot) return `${capitalised(bot)} computer`;
  return program ? "Program" : "";
}

/** For a list of games: a computer's made-up name must not pass for a person's.
 * @param {{name: string, bot: Level | null, program: boolean}} seat */
export const labelledName = (seat) =>
  kindOf(seat) ? html`${nameOf(seat)} <span class="tag">${kindOf(seat)}</span>` : nameOf(seat);

/** @param {Parameters<typeof labelledName>[0][]} seats */
export const namesOf = (seats) =>
  seats.map((one, index) => html`${index ? ", " : ""}${labelledName(one)}`);

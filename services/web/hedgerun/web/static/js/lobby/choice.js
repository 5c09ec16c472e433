// The way to play that the panel shows, remembered from one visit to the next.

import { load, save } from "../browser/storage.js";
import { t } from "../language/words.js";
import { Refusal } from "../sdk/http.js";
import { familyOf, LEVELS, WAYS_TO_PLAY } from "../ui/names.js";

/** @import { Colour, Level, Mode, Variant } from "../server/types.js" */

/**
 * @typedef {object} Choice
 * @property {(typeof WAYS_TO_PLAY)[number]} mode
 * @property {string} variant
 * @property {Partial<Variant>} wish The players and goal last picked, which a game may lack.
 * @property {Level} level
 * @property {Colour} colour The player's against computers, if the game has it.
 * @property {string[]} names
 * @property {Partial<Record<Mode, string>>} clocks
 * @property {boolean} hostPlays
 * @property {boolean} listed
 * @property {boolean} hints
 * @property {boolean} peopleOnly
 */

/** A link opens the same game for everyone, whatever they played last. */
export const USUAL_OPTIONS = {
  colour: /** @type {Colour} */ ("amber"),
  clocks: {},
  hostPlays: true,
  listed: false,
  hints: false,
  peopleOnly: false,
};

/** @type {Choice} */
const DEFAULT = {
  mode: "computer",
  variant: "wallrush-centre",
  wish: { goal: "centre" },
  level: "normal",
  names: [],
  ...USUAL_OPTIONS,
};

/** @param {Variant[]} variants @returns {Record<"mode" | "variant" | "level", string[]>} */
const optionsFor = (variants) => ({
  mode: [...WAYS_TO_PLAY],
  variant: variants.map(({ id }) => id),
  level: LEVELS,
});

/** @param {Variant[]} variants @returns {Choice} */
export function rememberedChoice(variants) {
  const choice = { ...DEFAULT, ...load("choice", {}) };
  const { mode, variant, level } = optionsFor(variants);
  const isStillOffered =
    mode.includes(choice.mode) && variant.includes(choice.variant) && level.includes(choice.level);
  return isStillOffered ? choice : DEFAULT;
}

/** @param {Choice} choice @param {Variant} variant */
export const chosenSeat = (choice, { seats }) =>
  Math.max(
    seats.findIndex(({ colour }) => colour === choice.colour),
    0,
  );

/** Each way to play has its own. Until the player picks one, it is the published rules'.
 * @param {Choice} choice @param {Variant} variant */
export function chosenClock({ mode, clocks }, variant) {
  if (mode === "quick") return "standard";
  return (
    clocks[mode] ?? (mode !== "room" && familyOf(variant) === "WallRush" ? "none" : "standard")
  );
}

/** @param {Choice} choice */
export const remember = (choice) => save("choice", choice);

/**
 * What a link such as `/?mode=quick&variant=wallrush-2` asks for.
 * @param {URLSearchParams} query @param {Variant[]} variants @returns {Partial<Choice>}
 */
export function linkedChoice(query, variants) {
  const asked = Object.entries(optionsFor(variants)).flatMap(([key, options]) => {
    const value = query.get(key)?.trim().toLowerCase().replace("center", "centre");
    if (!value) return [];
    if (options.includes(value)) return [[key, value]];
    const detail = t("unknown-in-link", { key, options: options.join(", ") });
    throw new Refusal({ code: "wrong_link", detail });
  });
  const { variant, level, wish } = DEFAULT;
  return { wish, ...(query.get("mode") && { variant, level }), ...Object.fromEntries(asked) };
}

/** Of the variants that `fit`, the one most like the current one.
 * @param {Variant[]} variants @param {Variant} current @param {(variant: Variant) => boolean} fits */
export function mostAlike(variants, current, fits) {
  /** @param {Variant} variant */
  const likeness = (variant) =>
    4 * Number(familyOf(variant) === familyOf(current)) +
    2 * Number(variant.players === current.players) +
    Number(variant.goal === current.goal);
  return variants.filter(fits).toSorted((a, b) => likeness(b) - likeness(a))[0];
}

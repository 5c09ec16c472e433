// The page's words, from the catalogue of the player's language in `static/languages`.

import { load } from "../browser/storage.js";
import "../vendor/fluent.js";
import { html } from "../vendor/lit-html.js";

/** @typedef {Record<string, string | number>} Values */

/** Each language's own name, by its tag.
 * @type {Record<string, string>} */
export const LANGUAGES = JSON.parse(document.documentElement.dataset.languages ?? "");

/** The player's own choice, if they have made one. */
export const chosenLanguage = () => load("language", "");

/** `pt` for `pt-BR`, unless that has a catalogue of its own.
 * @param {string} tag */
const catalogueFor = (tag) => [tag, tag.split("-")[0]].find((one) => one in LANGUAGES);

const bundle = await firstToLoad([
  chosenLanguage(),
  chosenLanguage() && load("languageBefore", ""), // until a choice made with no network can be had
  ...navigator.languages,
  "en",
  ...Object.keys(LANGUAGES),
]);

export const language = document.documentElement.lang;
/** For dates and numbers. */
export const [locale] = bundle.locales;

/** With no network, only a language that was used before can be had.
 * @param {string[]} wishes */
async function firstToLoad(wishes) {
  for (const tag of new Set(wishes.flatMap((wish) => catalogueFor(wish) ?? []))) {
    const text = await read(`${tag}.first`).catch(() => null);
    if (text) return open(tag, text);
  }
  throw new Error("No catalogue could be loaded.");
}

/** @param {string} name */
async function read(name) {
  const answer = await fetch(new URL(`../../languages/${name}.ftl`, import.meta.url));
  if (!answer.ok) throw new TypeError(`${answer.url} was answered with ${answer.status}.`);
  return answer.text();
}

/** @param {string} tag @param {string} text */
function open(tag, text) {
  const dir = /^language-direction = rtl/m.test(text) ? "rtl" : "ltr";
  Object.assign(document.documentElement, { lang: tag, dir });
  // The browser knows the region. The digits are those of the board and the clocks.
  const regional = navigator.languages.find((wish) => catalogueFor(wish) === tag) ?? tag;
  const ordinals = new Intl.PluralRules(tag, { type: "ordinal" });
  const opened = new FluentBundle.FluentBundle(
    `${new Intl.Locale(regional.split("@")[0], { numberingSystem: "latn" })}`,
    {
      useIsolating: dir === "rtl",
      functions: { ORDINAL: ([place]) => ordinals.select(Number(place)) },
    },
  );
  opened.addResource(new FluentBundle.FluentResource(text));
  return opened;
}

/** @type {Promise<unknown> | null} */
let rest = null;

/** The first load has only the first screen's words, so all other code is loaded through this.
 * @template T @param {() => Promise<T>} load */
export async function withAllWords(load) {
  rest ??= read(`${language}.rest`).then(
    (text) => bundle.addResource(new FluentBundle.FluentResource(text)),
    (error) => {
      rest = null;
      throw error;
    },
  );
  await rest;
  return load();
}

/** @param {string} id */
export const hasMessage = (id) => bundle.hasMessage(id);

/** @param {string} id @param {Values} values */
function format(id, values) {
  const pattern = bundle.getMessage(id)?.value;
  /** @type {Error[]} */
  const faults = pattern ? [] : [new Error(`There is no message ${id}.`)];
  const text = pattern ? bundle.formatPattern(pattern, values, faults) : id;
  for (const fault of faults) reportError(fault);
  return text;
}

const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** Such marks keep a name that is written from right to left from turning the words around it.
 * @param {string} text */
export const isolated = (text) => (RIGHT_TO_LEFT.test(text) ? `\u2068${text}\u2069` : text);

/** A message as plain text.
 * @param {string} id @param {Values} [values] */
export function t(id, values = {}) {
  const safe = Object.entries(values).map(([name, value]) => [
    name,
    typeof value === "string" ? isolated(value) : value,
  ]);
  return format(id, Object.fromEntries(safe));
}

/** @type {Record<string, (words: unknown) => unknown>} */
const TAGS = {
  b: (words) => html`<b>${words}</b>`,
  code: (words) => html`<code dir="ltr">${words}</code>`,
  span: (words) => html`<span>${words}</span>`,
};

/**
 * A message that has tags, or whose values are templates. No value is ever read as markup.
 * @param {string} id
 * @param {Record<string, unknown>} [values] A function among them draws the tag of its name.
 * @returns {unknown[]} To put in a template.
 */
export function rich(id, values = {}) {
  // Fluent gets what it may have to choose by, and for all else a mark that is replaced below.
  const marked = Object.entries(values).map(([name, value]) => {
    const isKey = typeof value === "number" || (typeof value === "string" && /^\w+$/.test(value));
    return [name, isKey ? value : `<${name}/>`];
  });
  /** @param {string} text @returns {unknown[]} */
  const parts = (text) =>
    Array.from(
      text.matchAll(/<(\w+)>(.*?)<\/\1>|<(\w+)\/>|.[^<]*/gs),
      ([all, tag, inner, name]) => {
        if (!tag) return name ? values[name] : all;
        return /** @type {(typeof TAGS)[string]} */ (values[tag] ?? TAGS[tag])(parts(inner));
      },
    );
  return parts(format(id, Object.fromEntries(marked)));
}

const LIST = new Intl.ListFormat(locale, { style: "narrow" });

/** @param {string[]} items */
export const listed = (items) => LIST.format(items);

/** @param {unknown[]} items Templates. */
export const richList = (items) =>
  LIST.formatToParts(Object.keys(items)).map(({ type, value }) =>
    type === "element" ? items[Number(value)] : value,
  );

// Prints, as JSON, what Fluent finds in each catalogue, and the English in the page's own code.

import { readdirSync, readFileSync } from "node:fs";
import { FluentResource } from "@fluent/bundle";
import { parse } from "acorn";

const STATIC = process.argv[2];
const read = (name) => readFileSync(`${STATIC}/${name}`, "utf8");

/** Each object in a tree of syntax, except under those that `isLeftOut`. */
function* nodesIn(tree, isLeftOut = () => false) {
  if (tree === null || typeof tree !== "object" || isLeftOut(tree)) return;
  yield tree;
  for (const part of Object.values(tree)) yield* nodesIn(part, isLeftOut);
}

const sorted = (items) => [...new Set(items)].sort();

function outline({ value }) {
  const choices = [...nodesIn(value)].filter(({ type }) => type === "select");
  const shown = [...nodesIn(value, (node) => choices.some(({ selector }) => selector === node))];
  const texts = [value, ...shown.filter(Array.isArray).flat(), ...shown.map((node) => node.value)];
  const text = texts.filter((one) => typeof one === "string").join("");
  return {
    shows: sorted(shown.filter(({ type }) => type === "var").map(({ name }) => name)),
    refers: shown.some(({ type }) => type === "mesg"),
    tags: sorted(text.match(/<\/?\w+>/g) ?? []),
    choices: choices.map(({ selector, variants }) => ({
      by: (selector.args?.[0] ?? selector).name,
      isOrdinal: selector.type === "func",
      keys: sorted(variants.filter(({ key }) => key.type === "str").map(({ key }) => key.value)),
    })),
  };
}

function catalogue(tag) {
  const { body } = new FluentResource(read(`languages/${tag}.ftl`));
  const plurals = new Intl.PluralRules(tag);
  return {
    messages: Object.fromEntries(body.map((message) => [message.id, outline(message)])),
    plurals: sorted(Array.from({ length: 1_000 }, (_, count) => plurals.select(count))),
  };
}

/** A template's text, and its attributes that people read. */
function wordsInTemplate({ quasis }) {
  const source = quasis.map(({ value }) => value.cooked).join("\0");
  const attributes = source.matchAll(/\s(?:aria-label|title|placeholder|alt)="([^"]*)"/g);
  const texts = [...source.split(/<[^>]*>/), ...Array.from(attributes, ([, text]) => text)];
  return texts.filter((text) => /[a-z]/i.test(text));
}

/** Ids, classes and selectors are in lower case, and have no full stop at their end. */
const looksLikeWords = (text) => /(^|\s)[A-Z][a-z]+\b|\s.*[a-z][.?!…]$/.test(text);

function scan(name) {
  const tree = parse(read(`js/${name}`), { ecmaVersion: "latest", sourceType: "module" });
  const isForDevelopers = ({ type, callee }) => type === "NewExpression" && /Error$/.test(callee.name);
  const nodes = [...nodesIn(tree, isForDevelopers)];
  const templates = nodes.filter(({ tag }) => tag).map(({ quasi }) => quasi);
  const strings = nodes.flatMap((node) => {
    if (node.type === "Literal") return typeof node.value === "string" ? node.value : [];
    const isPlain = node.type === "TemplateLiteral" && !templates.includes(node);
    return isPlain ? node.quasis.map(({ value }) => value.cooked) : [];
  });
  const ids = nodes
    .filter(({ callee }) => ["t", "rich"].includes(callee?.name))
    .map(({ arguments: [id] }) => id)
    .flatMap((id) => [id, id.consequent, id.alternate])
    .filter((id) => id?.type === "Literal");
  return {
    english: [...templates.flatMap(wordsInTemplate), ...strings.filter(looksLikeWords)],
    ids: ids.map(({ value }) => value),
  };
}

const tags = readdirSync(`${STATIC}/languages`).flatMap((name) => name.match(/.*(?=\.ftl$)/) ?? []);
const modules = readdirSync(`${STATIC}/js`, { recursive: true }).filter((name) =>
  /^(?!vendor|sdk).*\.js$/.test(name),
);
console.log(
  JSON.stringify({
    catalogues: Object.fromEntries(tags.map((tag) => [tag, catalogue(tag)])),
    modules: Object.fromEntries(modules.map((name) => [name, scan(name)])),
  }),
);

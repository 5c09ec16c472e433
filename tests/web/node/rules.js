// Answers questions about the page's rules. They come as JSON on the standard input.

import { readFileSync } from "node:fs";
import * as rules from "../../../services/web/hedgerun/web/static/js/rules/position.js";
import * as records from "../../../services/web/hedgerun/web/static/js/rules/record.js";

const { variants, question, cases } = JSON.parse(readFileSync(0, "utf8"));

function leaves(variant, position, depth) {
  const { legal } = rules.options(variant, position);
  if (depth === 1) return legal.length;
  return legal.reduce(
    (sum, move) => sum + leaves(variant, rules.play(variant, position, move), depth - 1),
    0,
  );
}

const ANSWERS = {
  perft: (variant, { depth }) => leaves(variant, rules.start(variant, 0), depth),
  positions: (variant, game) =>
    Object.entries(game.tried).map(([ply, tried]) => {
      const position = (game.positions ??= rules.positionsOf(variant, game))[ply];
      const faults = tried.map((move) => [move, rules.faultOf(variant, position, move)]);
      const routes = rules.routes(variant, position);
      const options = rules.options(variant, position);
      return { ...position, ...options, routes, faults: Object.fromEntries(faults) };
    }),
  write: records.writeRecord,
  read: (_, { text }) => records.readRecord(variants, text),
};

const answers = cases.map((one) =>
  ANSWERS[question](
    variants.find(({ id }) => id === one.variant),
    one,
  ),
);
console.log(JSON.stringify(answers));

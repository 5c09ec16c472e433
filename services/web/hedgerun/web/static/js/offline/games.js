// Games on one device that no server holds. This browser keeps them, and they have no clock.

import { load, save } from "../browser/storage.js";
import { familyOf } from "../ui/names.js";

/** @import { Game, Source, Variant } from "../server/types.js" */

/** @typedef {Source & {names: string[]}} Setup */
/** @typedef {Setup & {id: string, date: string}} LocalGame */

const GAMES_KEPT = 50;

/** The last one played comes first.
 * @returns {LocalGame[]} */
export const localGames = () => load("localGames", []);

/** @param {string | null} id */
export const localGame = (id) => localGames().find((game) => game.id === id);

/** @param {LocalGame} game */
export function keepGame(game) {
  const others = localGames().filter(({ id }) => id !== game.id);
  save("localGames", [game, ...others].slice(0, GAMES_KEPT));
}

/** @param {string} id */
export const forgetGame = (id) =>
  save(
    "localGames",
    localGames().filter((game) => game.id !== id),
  );

/** @param {Setup} setup @returns {string} The new game's path. */
export function beginGame({ variant, starter, moves, names }) {
  const id = crypto.getRandomValues(new Uint32Array(1))[0].toString(36);
  keepGame({ id, variant, starter, moves, names, date: new Date().toISOString().slice(0, 10) });
  return `/local/${id}`;
}

/** From the start. In WallRush, chance decides who moves first.
 * @param {Variant} variant @param {string[]} names */
export function beginAfresh(variant, names) {
  const isByChance = familyOf(variant) === "WallRush";
  const starter = isByChance ? Math.floor(Math.random() * variant.players) : 0;
  return beginGame({ variant: variant.id, starter, moves: [], names });
}

/** Remember the server's game on one device, so that it can go on here if the server goes away.
 * @param {Game} game */
export function keepCopy({ id, variant, starter, moves, seats, result }) {
  const names = seats.map(({ name }) => name);
  if (result && !copyOf(id)) return;
  save("deviceGame", result ? null : { id, variant, starter, moves, names });
}

/** @param {string} id The server's. @returns {Setup | null} */
export function copyOf(id) {
  const copy = load("deviceGame", /** @type {(Setup & {id: string}) | null} */ (null));
  return copy?.id === id ? copy : null;
}

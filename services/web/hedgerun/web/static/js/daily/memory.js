// What this browser remembers of daily games.

import { load, save } from "../browser/storage.js";

const RESULTS_KEPT = 100; // more than the page of history that is searched for new ones

/** Only then is a history worth reading for results that the player has missed. */
export const playsDaily = () => load("playsDaily", false);

export const notePlaysDaily = () => save("playsDaily", true);

/** @returns {string[]} The games whose end has been shown. */
export const seenResults = () => load("seenResults", []);

/** @param {string[]} games */
export const noteResultsSeen = (games) =>
  save("seenResults", [...new Set([...seenResults(), ...games])].slice(-RESULTS_KEPT));

// The player's settings for a game, which this browser remembers.

import { load, save } from "./storage.js";

/** @param {string} key @param {boolean} atFirst */
function remembered(key, atFirst) {
  const isOn = () => load(key, atFirst);
  return { isOn, toggle: () => save(key, !isOn()) };
}

export const confirmSteps = remembered("confirm-steps", false);
export const vibration = remembered("vibration", true);
export const showRoutes = remembered("routes", false);
export const showPhrases = remembered("phrases", true);
export const tutorialOffer = remembered("tutorial-offer", true);

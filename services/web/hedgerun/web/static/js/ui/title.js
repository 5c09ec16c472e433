// The tab's title: the screen's own, unless something elsewhere calls the player.

import { SITE_NAME } from "./site.js";

let [ofScreen, ofCall] = ["", ""];

function show() {
  const title = ofCall || ofScreen;
  document.title = title ? `${title} · ${SITE_NAME}` : SITE_NAME;
}

/** @param {string} title */
export function setTitle(title) {
  ofScreen = title;
  show();
}

/** @param {string} words Empty once the call is over. */
export function setCallInTitle(words) {
  ofCall = words;
  show();
}

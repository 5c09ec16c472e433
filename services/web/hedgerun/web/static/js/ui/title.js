// The tab's title and icon: the screen's own, unless something elsewhere calls the player.

import { t } from "../language/words.js";
import { SITE_NAME } from "./site.js";

const favicon = /** @type {HTMLLinkElement} */ (document.querySelector('link[rel="icon"]'));

let [ofScreen, ofCall] = ["", ""];
let turns = 0;

function show() {
  const words = ofCall || ofScreen;
  const isUrgent = words.startsWith("●");
  const title = turns && !isUrgent ? `(${turns}) ${words || t("your-turn")}` : words;
  document.title = title ? `${title} · ${SITE_NAME}` : SITE_NAME;
  const { href } = new URL(turns || isUrgent ? "icon-turn.svg" : "icon.svg", favicon.href);
  if (favicon.href !== href) favicon.href = href;
}

/** @param {number} count The daily games in which it is the player's turn. */
export function setTurnsInTitle(count) {
  turns = count;
  show();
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

// Line icons on a 24-unit grid.

import { html } from "../vendor/lit-html.js";

const SPEAKER = "M4 9.5v5h3.5L12 19V5L7.5 9.5z";
const PATHS = {
  computer:
    "M7 8h10a3 3 0 0 1 3 3v6a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3v-6a3 3 0 0 1 3-3m5 0V4M9 13v2m6-2v2",
  device:
    "M9 3h6a2 2 0 0 1 2 2v14a2 2 0 0 1-2 2H9a2 2 0 0 1-2-2V5a2 2 0 0 1 2-2m2 14h2M3 9v6m18-6v6",
  quick: "M13 3 5 14h6l-1 7 9-11h-6z",
  room: "M9 11a3 3 0 1 0 0-6 3 3 0 0 0 0 6m-6 8a6 5 0 0 1 12 0m1-14a3 3 0 0 1 0 6m2 4a5 5 0 0 1 3 4",
  person: "M12 12a4 4 0 1 0 0-8 4 4 0 0 0 0 8m-7 8a7 5 0 0 1 14 0",
  trophy: "M7 4h10v6a5 5 0 0 1-10 0zm0 2H4v2a3 3 0 0 0 3 3m10-5h3v2a3 3 0 0 1-3 3m-5 4v5m-4 0h8",
  sound: `${SPEAKER}M16 9a4 4 0 0 1 0 6m2.5-9a8 8 0 0 1 0 12`,
  muted: `${SPEAKER}m12 0 5 5m0-5-5 5`,
  theme: "M20 14a8 8 0 1 1-10-10 7 7 0 0 0 10 10",
  wall: "M5 9h14a2 2 0 0 1 2 2v2a2 2 0 0 1-2 2H5a2 2 0 0 1-2-2v-2a2 2 0 0 1 2-2m7 0v6",
  rotate: "M20 12a8 8 0 1 1-3-6.2M18 2v5h-5",
  tick: "m5 13 4 4L19 7",
  cross: "M6 6l12 12M18 6 6 18",
  link: "m9 15 6-6m-4-3 1-1a5 5 0 0 1 7 7l-1 1m-5 5-1 1a5 5 0 0 1-7-7l1-1",
  share: "M12 15V3M8 7l4-4 4 4M5 12v8h14v-8",
  download: "M12 3v12m-4-4 4 4 4-4M5 20h14",
  leave: "M10 4H5v16h5m0-8h10m-4-4 4 4-4 4",
  help: "M12 21a9 9 0 1 0 0-18 9 9 0 0 0 0 18M9.5 9.5a2.5 2.5 0 1 1 3.5 2.3q-1 .5-1 1.7m0 3v.1",
  undo: "M9 14 4 9l5-5M4 9h10a6 6 0 0 1 0 12h-3",
  bulb: "M10 21h4m-5-4c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8z",
  speech: "M6 4h12a3 3 0 0 1 3 3v6a3 3 0 0 1-3 3h-6l-5 4v-4H6a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3",
  bell: "M4 17h16l-2-3v-4a6 6 0 0 0-12 0v4zm6 4h4",
  globe: "M12 21a9 9 0 1 0 0-18 9 9 0 0 0 0 18c-5-5-5-13 0-18 5 5 5 13 0 18m-9-9h18",
  menu: "M4 6h16M4 12h16M4 18h16",
  flag: "M5 21V4h13l-3 4.5 3 4.5H5",
  first: "m17 6-6 6 6 6M7 6v12",
  previous: "m15 6-6 6 6 6",
  next: "m9 6 6 6-6 6",
  last: "m7 6 6 6-6 6M17 6v12",
};

/** @typedef {keyof typeof PATHS} IconName */

/** @param {IconName} name */
export const icon = (name) =>
  html`<svg class="icon" data-icon=${name} viewBox="0 0 24 24" aria-hidden="true"><path d=${PATHS[name]} /></svg>`;

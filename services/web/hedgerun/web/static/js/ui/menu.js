// The links and switches at the top of every screen.

import { address } from "../browser/address.js";
import { isMuted, toggleMuted } from "../browser/sound.js";
import { applyTheme, isDark, toggleTheme } from "../browser/theme.js";
import { html, render } from "../vendor/lit-html.js";
import { icon } from "./icons.js";

/** @param {HTMLElement} menu */
export function drawMenu(menu) {
  /** @param {() => void} toggle */
  const flip = (toggle) => () => {
    toggle();
    drawMenu(menu);
  };
  applyTheme();
  render(
    html`
      <a href=${address("/me")}>${icon("person")}<span>Your games</span></a>
      <a href=${address("/leaderboard")}>${icon("trophy")}<span>Leaderboard</span></a>
      <a href=${address("/docs")} target="_self">${icon("code")}<span>API</span></a>
      <button aria-label="Sound" aria-pressed=${!isMuted()} @click=${flip(toggleMuted)}>
        ${icon(isMuted() ? "muted" : "sound")}
      </button>
      <button aria-label="Dark theme" aria-pressed=${isDark()} @click=${flip(toggleTheme)}>
        ${icon("theme")}
      </button>`,
    menu,
  );
}

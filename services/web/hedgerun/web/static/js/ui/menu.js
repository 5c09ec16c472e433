// The links and switches at the top of every screen, and the menu that has them all.

import { address } from "../browser/address.js";
import { isMuted, toggleMuted } from "../browser/sound.js";
import { applyTheme, isDark, toggleTheme } from "../browser/theme.js";
import { html, render } from "../vendor/lit-html.js";
import { openDialog } from "./dialog.js";
import { switchField } from "./fields.js";
import { icon } from "./icons.js";

/** Every screen that has a fixed address, by its heading in the menu. */
const SECTIONS = {
  Play: {
    "/": "New game",
    "/c": "Challenge",
    "/t": "Tournaments",
    "/join": "Join by code",
    "/live": "Watch",
  },
  Learn: {
    "/rules": "Rules",
    "/learn": "Tutorial",
    "/strategy": "Strategy",
    "/puzzles": "Puzzles",
  },
  Results: { "/me": "Your games", "/leaderboard": "Leaderboard", "/review": "Open a record" },
};

/** @param {HTMLElement} menu */
export function drawMenu(menu) {
  const redraw = () => drawMenu(menu);
  /** @param {() => void} toggle */
  const flip = (toggle) => () => {
    toggle();
    redraw();
  };
  const open = () => openDialog("Menu", "menu", (it) => render(menuView(it, redraw), it));
  applyTheme();
  render(
    html`
      <a href=${address("/me")}>${icon("person")}<span>Your games</span></a>
      <a class="extra" href=${address("/leaderboard")}>${icon("trophy")}<span>Leaderboard</span></a>
      <button class="extra" aria-label="Sound" aria-pressed=${!isMuted()} @click=${flip(toggleMuted)}>
        ${icon(isMuted() ? "muted" : "sound")}
      </button>
      <button class="extra" aria-label="Dark theme" aria-pressed=${isDark()} @click=${flip(toggleTheme)}>
        ${icon("theme")}
      </button>
      <button aria-haspopup="dialog" @click=${open}>${icon("menu")}<span>Menu</span></button>`,
    menu,
  );
}

/** @param {HTMLDialogElement} dialog @param {() => void} onSwitch */
function menuView(dialog, onSwitch) {
  const close = () => dialog.close();
  const sections = Object.entries(SECTIONS).map(
    ([heading, links]) => html`
      <h3>${heading}</h3>
      <div class="row">
        ${Object.entries(links).map(
          ([path, name]) =>
            html`<a class="button" href=${address(path)} @click=${close}>${name}</a>`,
        )}
      </div>`,
  );
  return html`
    <div class="row">
      <h2>Menu</h2>
      <button class="square plain" aria-label="Close the menu" @click=${close}>${icon("cross")}</button>
    </div>
    <nav aria-label="All screens">${sections}</nav>
    <div class="row ticks">
      ${switchField("Sound", { isOn: () => !isMuted(), toggle: toggleMuted }, onSwitch)}
      ${switchField("Dark theme", { isOn: isDark, toggle: toggleTheme }, onSwitch)}
      <a href=${address("/docs")} target="_self">API</a>
    </div>`;
}

// The links and switches at the top of every screen.

import { address } from "../browser/address.js";
import { isMuted, toggleMuted } from "../browser/sound.js";
import { applyTheme, isDark, toggleTheme } from "../browser/theme.js";
import { t, withAllWords } from "../language/words.js";
import { html, render } from "../vendor/lit-html.js";
import { icon } from "./icons.js";
import { action } from "./notices.js";

/** @param {HTMLElement} menu */
export function drawMenu(menu) {
  const redraw = () => drawMenu(menu);
  /** @param {() => void} toggle */
  const flip = (toggle) => () => {
    toggle();
    redraw();
  };
  const open = action(async () =>
    (await withAllWords(() => import("./all-screens.js"))).openMenu(redraw),
  );
  applyTheme();
  render(
    html`
      <a href=${address("/me")}>${icon("person")}<span>${t("your-games")}</span></a>
      <a class="extra" href=${address("/leaderboard")}>${icon("trophy")}<span>${t("leaderboard")}</span></a>
      <button class="extra" aria-label=${t("sound")} aria-pressed=${!isMuted()} @click=${flip(toggleMuted)}>
        ${icon(isMuted() ? "muted" : "sound")}
      </button>
      <button class="extra" aria-label=${t("dark-theme")} aria-pressed=${isDark()} @click=${flip(toggleTheme)}>
        ${icon("theme")}
      </button>
      <button aria-haspopup="dialog" @click=${open}>${icon("menu")}<span>${t("menu")}</span></button>`,
    menu,
  );
}

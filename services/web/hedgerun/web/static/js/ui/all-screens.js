// The menu that links to every screen, and has the page's settings.

import { address } from "../browser/address.js";
import { isMuted, toggleMuted } from "../browser/sound.js";
import { save } from "../browser/storage.js";
import { isDark, toggleTheme } from "../browser/theme.js";
import { chosenLanguage, LANGUAGES, language, t } from "../language/words.js";
import { isAway } from "../server/reach.js";
import { html, render } from "../vendor/lit-html.js";
import { openDialog } from "./dialog.js";
import { typedText } from "./element.js";
import { switchField } from "./fields.js";
import { icon } from "./icons.js";
import { toast } from "./notices.js";

/** Every screen that has a fixed address, by the message of its heading in the menu. */
const SECTIONS = {
  "menu-play": {
    "/": t("new-game"),
    "/c": t("mode-challenge"),
    "/t": t("tournaments"),
    "/join": t("join-by-code"),
    "/live": t("watch"),
  },
  "menu-learn": {
    "/rules": t("rules"),
    "/learn": t("tutorial"),
    "/strategy": t("strategy"),
    "/puzzles": t("puzzles"),
  },
  "menu-results": {
    "/me": t("your-games"),
    "/leaderboard": t("leaderboard"),
    "/review": t("open-a-record"),
  },
};

/** @param {() => void} onSwitch */
export const openMenu = (onSwitch) =>
  openDialog(t("menu"), "menu", (dialog) => render(menuView(dialog, onSwitch), dialog));

/** @param {HTMLDialogElement} dialog @param {() => void} onSwitch */
function menuView(dialog, onSwitch) {
  const close = () => dialog.close();
  const sections = Object.entries(SECTIONS).map(
    ([heading, links]) => html`
      <h3>${t(heading)}</h3>
      <div class="row">
        ${Object.entries(links).map(
          ([path, name]) =>
            html`<a class="button" href=${address(path)} @click=${close}>${name}</a>`,
        )}
      </div>`,
  );
  return html`
    <div class="row">
      <h2>${t("menu")}</h2>
      <button class="square plain" aria-label=${t("close-the-menu")} @click=${close}>${icon("cross")}</button>
    </div>
    <nav aria-label=${t("all-screens")}>${sections}</nav>
    <div class="row ticks">
      ${switchField(t("sound"), { isOn: () => !isMuted(), toggle: toggleMuted }, onSwitch)}
      ${switchField(t("dark-theme"), { isOn: isDark, toggle: toggleTheme }, onSwitch)}
      <a href=${address("/docs")} target="_self">${t("api-docs")}</a>
    </div>
    ${languageField(close)}`;
}

/** Each language is named in itself, beside a globe, for whoever cannot read the one on show.
 * @param {() => void} close */
function languageField(close) {
  /** @param {Event} event */
  function choose(event) {
    save("language", typedText(event));
    if (!isAway()) return location.reload();
    save("languageBefore", language);
    close();
    toast(t("language-later"));
  }
  const chosen = chosenLanguage() && language;
  const options = Object.entries(LANGUAGES).map(
    ([tag, name]) =>
      html`<option value=${tag} lang=${tag} .selected=${tag === chosen}>${name}</option>`,
  );
  return html`
    <label class="language">
      ${icon("globe")}
      <select aria-label=${t("language-switch")} @change=${choose}>
        <option value="">${t("language-of-browser")}</option>
        ${options}
      </select>
    </label>`;
}

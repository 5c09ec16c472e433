// Where a player turns pushes on and off. The browser asks for permission only after a tap here.

import { t } from "../language/words.js";
import { icon } from "../ui/icons.js";
import { action, toast } from "../ui/notices.js";
import { html, nothing } from "../vendor/lit-html.js";
import { canPush, choice, isBlocked, isOn, turnOff, turnOn } from "./subscription.js";

const BLOCKED = t("push-blocked");

const accept = action(async (/** @type {() => void} */ draw) => {
  await turnOn().finally(draw);
  if (isOn()) toast(t("notifications-are-on"));
});

/** For a moment at which the player begins to wait for days.
 * @param {() => void} draw @param {string} [label] */
export function pushOffer(draw, label = t("notify-me")) {
  if (!canPush() || isBlocked() || isOn() || choice() === false) return nothing;
  return html`<button type="button" @click=${() => accept(draw)}>${icon("bell")}${label}</button>`;
}

/** @param {() => void} draw */
export function pushCard(draw) {
  const change = action(() => (isOn() ? turnOff() : turnOn()).finally(draw));
  /** The box shows what is so, and not what was asked for.
   * @param {Event} event */
  function flip(event) {
    event.preventDefault();
    change();
  }
  function control() {
    if (!canPush()) return html`<p class="quiet">${t("push-impossible")}</p>`;
    if (isBlocked()) return html`<p class="quiet">${BLOCKED}</p>`;
    return html`
      <div class="ticks">
        <label><input type="checkbox" .checked=${isOn()} @click=${flip}>${t("notify-me-on-this-device")}</label>
      </div>`;
  }
  return () => html`
    <section class="card" aria-labelledby="notifications">
      <h2 id="notifications">${t("notifications")}</h2>
      <p class="quiet">${t("push-about")}</p>
      ${control()}
    </section>`;
}

// Where a player turns pushes on and off. The browser asks for permission only after a tap here.

import { icon } from "../ui/icons.js";
import { action, toast } from "../ui/notices.js";
import { html, nothing } from "../vendor/lit-html.js";
import { canPush, choice, isBlocked, isOn, turnOff, turnOn } from "./subscription.js";

const BLOCKED = "This browser blocks notifications from this site. Allow them in its settings.";

const accept = action(async (/** @type {() => void} */ draw) => {
  await turnOn().finally(draw);
  if (isOn()) toast("Notifications are on.");
});

/** For a moment at which the player begins to wait for days.
 * @param {() => void} draw @param {string} [label] */
export function pushOffer(draw, label = "Notify me") {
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
    if (!canPush()) return html`<p class="quiet">This browser cannot get them from this site.</p>`;
    if (isBlocked()) return html`<p class="quiet">${BLOCKED}</p>`;
    return html`
      <div class="ticks">
        <label><input type="checkbox" .checked=${isOn()} @click=${flip}>Notify me on this device</label>
      </div>`;
  }
  return () => html`
    <section class="card" aria-labelledby="notifications">
      <h2 id="notifications">Notifications</h2>
      <p class="quiet">For a challenge, for your turn in a daily game, and when its time runs low.</p>
      ${control()}
    </section>`;
}

// The way into a room by its code: a form on the first screen, and a screen of its own.

import { address } from "../browser/address.js";
import * as api from "../server/api.js";
import { submitted } from "../ui/element.js";
import { FieldFault } from "../ui/fields.js";
import { action } from "../ui/notices.js";
import { html } from "../vendor/lit-html.js";

/** @import { Visit } from "../router.js" */

/** @param {Visit} visit @param {() => void} draw @param {string} [look] The button's. */
export function roomCodeForm(visit, draw, look = "") {
  const fault = new FieldFault(draw);
  const enter = action(async (/** @type {string} */ typed) => {
    // People paste the whole link as often as the code.
    const code = encodeURIComponent(typed.replace(/^.*\/r\/|[?#].*|[./]/g, "").trim());
    if (code) await fault.catching(async () => visit.go(`/r/${(await api.room(code)).code}`));
  });
  return () => html`
    <form class="joined" @submit=${submitted((field) => enter(field("code")))}>
      <input name="code" aria-label="Room code" placeholder="Have a room code?" required
        autocomplete="off" autocapitalize="characters" spellcheck="false" enterkeyhint="go">
      <button class=${look}>Join</button>
    </form>
    ${fault.view}`;
}

/** @param {Visit} visit */
export function joinScreen(visit) {
  const form = roomCodeForm(visit, draw, "primary");

  function draw() {
    visit.draw(
      "Join a room",
      html`
        <section class="card sheet">
          <h1>Join a room</h1>
          <p class="quiet">Type the code that your host shows, or paste their link.</p>
          ${form()}
          <p class="quiet small">
            No code? <a href=${address("/?mode=room")}>Open a room of your own</a>.
          </p>
        </section>`,
    );
  }

  draw();
  document.querySelector("input")?.focus();
}

// The way into a room or a tournament by its code: a form on the first screen, and a screen of its own.

import { rich, t, withAllWords } from "../language/words.js";
import * as api from "../server/api.js";
import { linkTo, submitted } from "../ui/element.js";
import { FieldFault } from "../ui/fields.js";
import { action } from "../ui/notices.js";
import { html } from "../vendor/lit-html.js";

/** @import { Visit } from "../router.js" */

const MOST_IN_A_ROOM_CODE = 8; // it has 6 characters, and a tournament's has 12

/** @param {string} code As it was typed. */
async function pathFor(code) {
  const key = encodeURIComponent(code);
  const { length } = code.replace(/[^\p{L}\p{N}]/gu, "");
  if (length <= MOST_IN_A_ROOM_CODE) return `/r/${(await api.room(key)).code}`;
  const { tournament } = await withAllWords(() => import("../tournaments/api.js"));
  return `/t/${(await tournament(key, 0)).id}`;
}

/** @param {Visit} visit @param {() => void} draw @param {string} [look] The button's. */
export function codeForm(visit, draw, look = "") {
  const fault = new FieldFault(draw);
  const enter = action(async (/** @type {string} */ typed) => {
    // People paste the whole link as often as the code.
    const code = typed.replace(/^.*\/[rt]\/|[?#].*|[./]/g, "").trim();
    if (code) await fault.catching(async () => visit.go(await pathFor(code)));
  });
  return () => html`
    <form class="joined" @submit=${submitted((field) => enter(field("code")))}>
      <input name="code" dir="auto" aria-label=${t("code-field")} placeholder=${t("have-a-code")} required
        autocomplete="off" autocapitalize="characters" spellcheck="false" enterkeyhint="go">
      <button class=${look}>${t("join")}</button>
    </form>
    ${fault.view}`;
}

/** @param {Visit} visit */
export function joinScreen(visit) {
  const form = codeForm(visit, draw, "primary");

  function draw() {
    visit.draw(
      t("join-by-code"),
      html`
        <section class="card sheet">
          <h1>${t("join-by-code")}</h1>
          <p class="quiet">${t("join-about")}</p>
          ${form()}
          <p class="quiet small">
            ${rich("join-no-code", { a: linkTo("/?mode=room") })}
          </p>
        </section>`,
    );
  }

  draw();
  document.querySelector("input")?.focus();
}

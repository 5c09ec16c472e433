// Where a link's code or a recovery code is typed.

import { Refusal } from "../sdk/http.js";
import { submitted } from "../ui/element.js";
import { nameOf } from "../ui/names.js";
import { action, toast } from "../ui/notices.js";
import { html, nothing } from "../vendor/lit-html.js";
import { switchPlayer } from "./switch.js";

/** @import { Visit } from "../router.js" */

const LONGEST_CODE = 500; // the server's limit, which leaves room for a whole link

/**
 * @param {Visit} visit @param {() => void} draw
 * @param {{code?: string, onward?: string, isMain?: boolean, button?: string}} [options]
 *   With its own `button`, the form does not show the code.
 */
export function codeForm(visit, draw, options = {}) {
  const { code = "", onward = "/me", isMain = false, button } = options;
  let fault = "";

  const use = action(async (/** @type {string} */ typed) => {
    fault = "";
    draw();
    try {
      const guest = await switchPlayer(typed, visit.signal);
      if (!guest) return;
      toast(html`This browser now plays as ${nameOf(guest)}.`);
      visit.redirect(onward);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      fault = error.message;
      draw();
    }
  });

  return () => html`
    <form class="stack" @submit=${submitted((field) => use(field("code")))}>
      <input name="code" type=${button ? "hidden" : "text"} class="typed-code" value=${code} aria-label="Link or recovery code"
        placeholder="Link or recovery code" required maxlength=${LONGEST_CODE} enterkeyhint="go"
        autocomplete="off" autocapitalize="characters" autocorrect="off" spellcheck="false">
      ${fault ? html`<p class="fault" role="alert">${fault}</p>` : nothing}
      <button class=${isMain ? "primary" : ""}>${button ?? (code ? "Link this device" : "Use this code")}</button>
    </form>`;
}

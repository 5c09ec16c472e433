// Where a link's code or a recovery code is typed.

import { rich, t } from "../language/words.js";
import { Refusal } from "../sdk/http.js";
import { submitted } from "../ui/element.js";
import { nameOf } from "../ui/names.js";
import { action, toast, wordsOf } from "../ui/notices.js";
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
      toast(rich("now-plays-as", { name: nameOf(guest) }));
      visit.redirect(onward);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      fault = wordsOf(error);
      draw();
    }
  });

  return () => html`
    <form class="stack" @submit=${submitted((field) => use(field("code")))}>
      <input name="code" type=${button ? "hidden" : "text"} class="typed-code" value=${code} aria-label=${t("link-or-recovery-code")}
        placeholder=${t("link-or-recovery-code")} required maxlength=${LONGEST_CODE} enterkeyhint="go"
        autocomplete="off" autocapitalize="characters" autocorrect="off" spellcheck="false">
      ${fault ? html`<p class="fault" role="alert">${fault}</p>` : nothing}
      <button class=${isMain ? "primary" : ""}>${button ?? (code ? t("link-this-device") : t("use-this-code"))}</button>
    </form>`;
}

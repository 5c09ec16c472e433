// Making a move by typing it.

import { t } from "../language/words.js";
import { faultOf } from "../rules/position.js";
import { submitted, typedText } from "../ui/element.js";
import { announce } from "../ui/notices.js";
import { html } from "../vendor/lit-html.js";

/** @import { Position, Variant } from "../server/types.js" */
/** @import { Aim } from "./aim.js" */

/** @param {{aim: Aim | null, play: (typed: string) => void}} table */
export function typingView({ aim, play }) {
  const send = submitted((field, form) => {
    const move = field("move").trim();
    if (!move) return;
    if (!aim) return announce(t("it-is-not-your-turn"));
    aim.set(null);
    play(move);
    form.reset();
  });
  return html`
    <form class="joined" @submit=${send}>
      <input name="move" dir="auto" aria-label=${t("type-a-move")} placeholder=${t("type-a-move-example")} maxlength="12"
        autocomplete="off" autocapitalize="none" spellcheck="false" enterkeyhint="send"
        @input=${(/** @type {Event} */ event) => aim?.setTyped(typedText(event))}>
      <button>${t("send")}</button>
    </form>`;
}

/** For a board that no server referees. `refusal` is empty if the move can be played.
 * @param {Variant} variant @param {Position} position @param {string} typed */
export function readTyped(variant, position, typed) {
  const move = typed.normalize("NFKC").toLowerCase();
  const isForced = move === "pass" || move === "out";
  const fault = isForced ? "illegal_step" : faultOf(variant, position, move);
  return { move, refusal: fault ? t(`error-${fault}`) : "" };
}

// The offer to go on with the server's game on one device, while the server is away.

import { t } from "../language/words.js";
import { faultOf, positionsOf } from "../rules/position.js";
import { variants } from "../server/api.js";
import { isAway, onReach } from "../server/reach.js";
import { deadEndView } from "../ui/failure.js";
import { variantById } from "../ui/names.js";
import { action } from "../ui/notices.js";
import { html } from "../vendor/lit-html.js";
import { beginGame, copyOf } from "./games.js";

/** @import { Visit } from "../router.js" */

/** @param {Visit} visit At the game's address. @param {string} [sent] A move with no answer. */
async function goOn(visit, sent) {
  const copy = copyOf(visit.key);
  if (!copy) return;
  const variant = variantById(await variants(), copy.variant);
  const last = positionsOf(variant, copy)[copy.moves.length];
  const isPlayable = sent && !["pass", "out"].includes(sent) && !faultOf(variant, last, sent);
  visit.redirect(beginGame({ ...copy, moves: isPlayable ? [...copy.moves, sent] : copy.moves }));
}

const press = action(goOn);

/** @param {Visit} visit @param {string} [sent] */
export const goOnButton = (visit, sent) =>
  html`<button class="primary" @click=${() => press(visit, sent)}>${t("go-on-offline")}</button>`;

/** While the game's screen waits for the server, after a reload.
 * @param {Visit} visit @param {AbortSignal} untilLoaded */
export function offerToGoOn(visit, untilLoaded) {
  function offer() {
    if (!isAway() || !copyOf(visit.key)) return;
    const heading = t("no-connection");
    visit.draw(heading, deadEndView(heading, t("go-on-offline-why"), goOnButton(visit)));
  }
  onReach(offer, untilLoaded);
  offer();
}

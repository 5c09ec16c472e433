// The whole rules on one screen, for each of the games.

import { Layout } from "../board/layout.js";
import { boardView } from "../board/view.js";
import { address } from "../browser/address.js";
import { rememberedChoice } from "../lobby/choice.js";
import { clockRule, helpView } from "../lobby/help.js";
import * as api from "../server/api.js";
import { typedText } from "../ui/element.js";
import { describeVariant, variantById } from "../ui/names.js";
import { html } from "../vendor/lit-html.js";

/** @import { Visit } from "../router.js" */
/** @import { Variant } from "../server/types.js" */

/** @param {Variant} variant */
const details = ({ players }) => ({
  Walls:
    "A wall lies in the gaps between squares, and stays for the whole game. It cannot overlap or cross another wall, or close any pawn’s last route to its goal.",
  Jumps:
    "You may jump straight over a pawn next to you. If a wall, the board’s edge or another pawn is behind it, you may step to either side of it. No pawn passes through a wall.",
  "No move": "If you can neither step nor place a wall, your turn is passed for you.",
  Ratings:
    players === 2
      ? "A quick match between two people is rated. The game’s screen says whether it is."
      : "Only games of two players are rated.",
});

/** @param {Visit} visit */
export async function rulesScreen(visit) {
  const variants = await api.variants();

  /** @param {string} id */
  function draw(id) {
    const variant = variantById(variants, id);
    const pawns = variant.seats.map(({ start }) => start);
    visit.draw(
      "Rules",
      html`
        <section class="card sheet wide rulebook">
          <h1>Rules</h1>
          <label class="field">
            <span>Game</span>
            <select @change=${(/** @type {Event} */ event) => draw(typedText(event))}>
              ${variants.map((one) => html`<option value=${one.id} .selected=${one === variant}>${describeVariant(one)}</option>`)}
            </select>
          </label>
          ${boardView({ variant, layout: new Layout(variant.size), pawns, walls: [] })}
          ${helpView(variant, clockRule("a quick match’s", variant, { mode: "quick" }))}
          ${Object.entries(details(variant)).map(([topic, rule]) => html`<h2>${topic}</h2><p>${rule}</p>`)}
          <div class="row">
            <a class="button primary" href=${address(`/?variant=${id}`)}>Play this game</a>
            <a class="button" href=${address("/learn")}>Tutorial</a>
          </div>
        </section>`,
    );
  }

  draw(rememberedChoice(variants).variant);
}

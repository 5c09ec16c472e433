// The whole rules on one screen, for each of the games.

import { Layout } from "../board/layout.js";
import { boardView } from "../board/view.js";
import { address } from "../browser/address.js";
import { t } from "../language/words.js";
import { rememberedChoice } from "../lobby/choice.js";
import { clockRule, helpView } from "../lobby/help.js";
import * as api from "../server/api.js";
import { typedText } from "../ui/element.js";
import { describeVariant, variantById } from "../ui/names.js";
import { html } from "../vendor/lit-html.js";

/** @import { Visit } from "../router.js" */
/** @import { Variant } from "../server/types.js" */

/** @param {Variant} variant */
const details = ({ players }) => [
  [t("rules-walls"), t("rules-walls-text")],
  [t("rules-jumps"), t("rules-jumps-text")],
  [t("rules-no-move"), t("rules-no-move-text")],
  [t("ratings"), t(players === 2 ? "rules-rated" : "rules-not-rated")],
];

/** @param {Visit} visit */
export async function rulesScreen(visit) {
  const variants = await api.variants();

  /** @param {string} id */
  function draw(id) {
    const variant = variantById(variants, id);
    const pawns = variant.seats.map(({ start }) => start);
    visit.draw(
      t("rules"),
      html`
        <section class="card sheet wide rulebook">
          <h1>${t("rules")}</h1>
          <label class="field">
            <span>${t("game")}</span>
            <select @change=${(/** @type {Event} */ event) => draw(typedText(event))}>
              ${variants.map((one) => html`<option value=${one.id} .selected=${one === variant}>${describeVariant(one)}</option>`)}
            </select>
          </label>
          ${boardView({ variant, layout: new Layout(variant.size), pawns, walls: [] })}
          ${helpView(variant, clockRule("quick", variant, { mode: "quick" }))}
          ${details(variant).map(([topic, rule]) => html`<h2>${topic}</h2><p>${rule}</p>`)}
          <div class="row">
            <a class="button primary" href=${address(`/?variant=${id}`)}>${t("play-this-game")}</a>
            <a class="button" href=${address("/learn")}>${t("tutorial")}</a>
          </div>
        </section>`,
    );
  }

  draw(rememberedChoice(variants).variant);
}

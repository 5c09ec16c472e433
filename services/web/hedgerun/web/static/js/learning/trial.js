// Moves of the player's own in any position, each answered by the engine.

import { wallButtons } from "../board/buttons.js";
import { focusBoard } from "../board/keys.js";
import { listed, t } from "../language/words.js";
import { icon } from "../ui/icons.js";
import { colourAsName, colourName } from "../ui/names.js";
import { announce } from "../ui/notices.js";
import { html } from "../vendor/lit-html.js";
import * as api from "./api.js";
import { Practice } from "./practice.js";
import { moveWords, percent } from "./words.js";

/** @import { Layout } from "../board/layout.js" */
/** @import { Variant } from "../server/types.js" */
/** @import { Moment } from "./practice.js" */

export class Trial {
  #words = "";
  #onChange;

  /** @param {Variant} variant @param {Layout} layout @param {Moment} start
   * @param {() => void} onChange */
  constructor(variant, layout, start, onChange) {
    this.#onChange = onChange;
    this.practice = new Practice(variant, layout, start, {
      onChange,
      answer: () => this.#answer(),
    });
    this.colour = variant.seats[this.practice.seat].colour;
  }

  /** @param {unknown} more Buttons to stand beside Undo. */
  controls(more) {
    const { practice } = this;
    const invitation = t("trial-invitation", { colour: colourName(this.colour) });
    const [words, tone] = practice.aiming ?? (this.#words ? [this.#words, "news"] : [invitation]);
    return html`
      <p class="hint ${tone}"><span>${words}</span></p>
      ${wallButtons(practice.aim)}
      <div class="row learning">
        <button aria-disabled=${!practice.earlier.length} @click=${() => this.#undo()}>
          ${icon("undo")}${t("undo")}
        </button>
        ${more}
      </div>`;
  }

  #undo() {
    if (!this.practice.undo()) return;
    this.#words = "";
    announce(t("taken-back"));
    this.#onChange();
    focusBoard();
  }

  async #answer() {
    const { practice } = this;
    const answers = [];
    let chance = 0;
    this.#words = t("thinking");
    this.#onChange();
    try {
      // The engine also plays a pass, which cannot be aimed at.
      while (this.#isEnginesTurn()) {
        const { move, chances } = await api.hint(practice.now.source);
        chance = chances[practice.seat];
        const { colour } = practice.variant.seats[practice.now.position.turn ?? 0];
        answers.push(t("line-move", { colour: colourName(colour), move: moveWords(move) }));
        practice.add(move);
      }
    } finally {
      this.#words = "";
    }
    const { turn, winner } = practice.now.position;
    const victor = practice.variant.seats[winner ?? -1]?.colour;
    const ending = victor
      ? t("trial-winner", { colour: colourAsName(victor) })
      : t("verdict-no-winner");
    const standing =
      turn === null
        ? ending
        : t("trial-chance", { colour: colourName(this.colour), chance: percent(chance) });
    this.#words = answers.length
      ? `${t("trial-answers", { moves: listed(answers) })} ${standing}`
      : standing;
    announce(this.#words);
    return turn !== null;
  }

  #isEnginesTurn() {
    const { turn, legal } = this.practice.now.position;
    return turn !== null && (turn !== this.practice.seat || legal.includes("pass"));
  }
}

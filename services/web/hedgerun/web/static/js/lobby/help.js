// How to play, with the figures of the chosen game.

import { formatTime } from "../browser/time.js";
import { rich, t } from "../language/words.js";
import { describeTime } from "../ui/clock-choice.js";
import { familyOf } from "../ui/names.js";
import { html } from "../vendor/lit-html.js";

/** @import { Mode, Variant } from "../server/types.js" */
/** @typedef {{mode: Mode, rated?: boolean}} Terms */

/** What a second timeout in a row costs, where it costs anything.
 * @param {Variant} variant @param {Terms} terms */
export function secondTimeout(variant, { mode, rated }) {
  const isStrict =
    rated ||
    mode === "quick" ||
    mode === "tournament" ||
    (mode !== "device" && familyOf(variant) === "WallRush");
  if (!isStrict) return null;
  return variant.players === 2 ? "game" : "seat";
}

/** @param {"standard" | "quick" | "game"} whose @param {Variant} variant With the times to tell.
 * @param {Terms} terms @param {number | null} [increment] In seconds. */
export function clockRule(whose, variant, terms, increment) {
  const { turn_ms, bank_ms } = variant;
  const times = { whose, turn: formatTime(turn_ms), bank: formatTime(bank_ms ?? 0) };
  const gain = increment && t("clock-rule-gain", { time: describeTime(increment) });
  const cost = secondTimeout(variant, terms);
  const sentences =
    bank_ms && turn_ms >= bank_ms
      ? [t("clock-rule-bank-only", times), gain, t("clock-rule-flag")]
      : [
          t("clock-rule-turn", times),
          t("clock-rule-timeout"),
          cost && t("clock-rule-twice", { cost }),
          bank_ms && t("clock-rule-bank", times),
          gain,
        ];
  return sentences.filter(Boolean).join(" ");
}

/** @param {Variant} variant @param {string} clock The rule of the clock. */
export function helpView({ goal, walls }, clock) {
  return html`
    <section class="help" aria-labelledby="how-to-play">
      <h2 id="how-to-play">${t("how-to-play")}</h2>
      <dl>
        <div>
          <dt>${t("help-goal")}</dt>
          <dd>${t("help-goal-text", { goal })}</dd>
        </div>
        <div>
          <dt>${t("help-step")}</dt>
          <dd>${t("help-step-text")}</dd>
        </div>
        <div>
          <dt>${t("help-wall")}</dt>
          <dd>${t("help-wall-text", { count: walls })}</dd>
        </div>
        <div>
          <dt>${t("help-clock")}</dt>
          <dd>${clock}</dd>
        </div>
      </dl>
      <p class="quiet">${t("on-a-keyboard", { keys: t("keys-help") })} ${rich("help-typing")}</p>
    </section>`;
}

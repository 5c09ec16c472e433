// How to play, with the figures of the chosen game.

import { KEYS_HELP } from "../board/keys.js";
import { formatTime } from "../browser/time.js";
import { describeTime } from "../ui/clock-choice.js";
import { familyOf } from "../ui/names.js";
import { html } from "../vendor/lit-html.js";

/** @import { Mode, Variant } from "../server/types.js" */
/** @typedef {{mode: Mode, rated?: boolean}} Terms */

/** What a second timeout in a row does, where it does anything.
 * @param {Variant} variant @param {Terms} terms */
export function secondTimeout(variant, { mode, rated }) {
  const isStrict =
    rated ||
    mode === "quick" ||
    mode === "tournament" ||
    (mode !== "device" && familyOf(variant) === "WallRush");
  if (!isStrict) return null;
  return variant.players === 2 ? "you lose" : "a computer takes your seat";
}

/** @param {string} whose @param {Variant} variant With the times to tell. @param {Terms} terms
 * @param {number | null} [increment] In seconds. */
export function clockRule(whose, variant, terms, increment) {
  const { turn_ms, bank_ms } = variant;
  const gain = increment ? `, and each move adds ${describeTime(increment)}` : "";
  const total = bank_ms && `${formatTime(bank_ms)} for the whole game${gain}.`;
  if (bank_ms && turn_ms >= bank_ms) {
    return `With ${whose} clock, you have ${total} If your time runs out, you lose.`;
  }
  const cost = secondTimeout(variant, terms);
  return [
    `With ${whose} clock, a turn lasts ${formatTime(turn_ms)}. Then a step is played for you.`,
    cost && `If that happens twice in a row, ${cost}.`,
    total && `You have ${total}`,
  ]
    .filter(Boolean)
    .join(" ");
}

/** @param {Variant} variant @param {string} clock The rule of the clock. */
export function helpView({ goal, walls }, clock) {
  const target =
    goal === "centre" ? "the crown in the centre" : "the far edge, marked in its colour,";
  return html`
    <section class="help" aria-labelledby="how-to-play">
      <h2 id="how-to-play">How to play</h2>
      <dl>
        <div>
          <dt>Get there first</dt>
          <dd>The first pawn to reach ${target} wins.</dd>
        </div>
        <div>
          <dt>Take a step…</dt>
          <dd>Move one square up, down or sideways. Jump a pawn that is in your way, or step
            around it if you cannot.</dd>
        </div>
        <div>
          <dt>…or place a wall</dt>
          <dd>You have ${walls}, each two squares long. Send rivals the long way round, but leave
            everyone a way to the goal.</dd>
        </div>
        <div>
          <dt>Mind the clock</dt>
          <dd>${clock}</dd>
        </div>
      </dl>
      <p class="quiet">On a keyboard: ${KEYS_HELP} Or type moves: <b>e2</b> is a step, <b>e3h</b> a
        wall above e3 and f3, and <b>e3v</b> a wall to the right of e3 and e4.</p>
    </section>`;
}

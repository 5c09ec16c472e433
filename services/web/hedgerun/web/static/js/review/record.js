// The review of an opened record, with a way to the others in its file.

import { listed, rich, t } from "../language/words.js";
import { loadStyles, submitted } from "../ui/element.js";
import { icon } from "../ui/icons.js";
import { action, announce } from "../ui/notices.js";
import { html, nothing } from "../vendor/lit-html.js";
import { partToKeep } from "./file.js";
import { review } from "./screen.js";

/** @import { Visit } from "../router.js" */
/** @import { Replay } from "../server/types.js" */

/**
 * @typedef {{text: string, variant?: string, replay: (number: number) => Promise<Replay>,
 *   number: number, shown: Replay}} Opened
 */

/** @param {Replay} replay */
const skippedView = ({ record }) =>
  record?.skipped.length
    ? html`<p class="quiet">${t("record-skipped", { lines: listed(record.skipped.map((text) => t("quoted", { text }))) })}</p>`
    : nothing;

/** @param {Visit} visit @param {Opened} opened */
export async function recordScreen(visit, opened) {
  visit.memory.opened = opened;
  const keep = () =>
    visit.keep({ ...partToKeep(opened.text, opened.number), variant: opened.variant });
  keep();
  const { records } = opened.shown;
  let wanted = opened.number; // moves on past a record that is refused

  const turnTo = action(async (/** @type {number} */ number) => {
    if (number < 1 || number > records) return;
    wanted = number;
    Object.assign(opened, { shown: await opened.replay(number), number });
    keep();
    replace(opened.shown);
    /** @type {HTMLFormElement | null} */ (document.querySelector(".records"))?.reset();
    announce(t("record-number", { number, count: records }));
  });

  const numberField = () =>
    html`<input name="number" type="number" min="1" max=${records} value=${opened.number} required>`;
  const chooser = () => html`
    <form class="records" @submit=${submitted((field) => turnTo(Number(field("number"))))}>
      <button type="button" class="square" data-repeats aria-label=${t("previous-record")}
        aria-disabled=${opened.number === 1} @click=${() => turnTo(wanted - 1)}>${icon("previous")}</button>
      <label>${rich("record-number", { number: numberField(), count: records })}</label>
      <button type="button" class="square" data-repeats aria-label=${t("next-record")}
        aria-disabled=${opened.number === records} @click=${() => turnTo(wanted + 1)}>${icon("next")}</button>
    </form>`;

  await loadStyles("players");
  const replace = await review(visit, opened.shown, {
    chooser: () => [records > 1 ? chooser() : nothing, skippedView(opened.shown)],
  });
}

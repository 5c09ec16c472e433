// Paste a record, or open one from a file.

import { t } from "../language/words.js";
import { localGame } from "../offline/games.js";
import { writeRecord } from "../rules/record.js";
import { Refusal } from "../sdk/http.js";
import * as api from "../server/api.js";
import { element, submitted, typedText } from "../ui/element.js";
import { describeVariant, variantById } from "../ui/names.js";
import { wordsOf } from "../ui/notices.js";
import { html } from "../vendor/lit-html.js";
import { fitsOneRequest, readText, recordsIn } from "./file.js";
import { recordScreen } from "./record.js";

/** @import { Visit } from "../router.js" */

const EXAMPLE = '[Variant "wallrush-2"]\n\n1. e2 e8\n2. e3 e7\n3. e3h';

/** @param {string} text @param {string | undefined} variant @param {number} number */
async function opening(text, variant, number) {
  const replay = recordsIn(text, variant);
  return { text, variant, replay, number, shown: await replay(number) };
}

/** @param {Visit} visit */
export async function openRecordScreen(visit) {
  const { memory } = visit;
  if (memory.opened) return recordScreen(visit, memory.opened);
  if (visit.kept.text) {
    const { text, variant, number } = visit.kept;
    return recordScreen(visit, await opening(text, variant, number));
  }
  const variants = await api.variants();
  const local = localGame(new URLSearchParams(location.search).get("local"));
  if (local) {
    const text = writeRecord(variantById(variants, local.variant), local);
    return recordScreen(visit, await opening(text, undefined, 1));
  }
  const box = () => /** @type {HTMLTextAreaElement} */ (element("record"));

  /** @param {() => Promise<string> | string} read */
  async function open(read) {
    try {
      const opened = await opening(await read(), memory.variant || undefined, 1);
      visit.open((next) => recordScreen(next, opened));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      draw(wordsOf(error));
      // Notation has its own code, so this is mostly about which game the moves belong to.
      if (error.code === "bad_request" && !memory.variant) element("variant")?.focus();
    }
  }

  /** @param {Event} event */
  function openFile(event) {
    const picker = /** @type {HTMLInputElement} */ (event.target);
    const file = picker.files?.[0];
    if (!file) return;
    picker.value = ""; // so that the same file, once mended, can be chosen again
    open(async () => {
      const text = await readText(file);
      // A whole export would make the box slow.
      if (fitsOneRequest(text) && !visit.signal.aborted) box().value = memory.record = text;
      return text;
    });
  }

  /** @param {"record" | "variant"} field @returns {(event: Event) => void} */
  const keep = (field) => (event) => {
    memory[field] = typedText(event);
  };

  function draw(fault = "") {
    visit.draw(
      t("open-a-record"),
      html`
        <form class="card sheet" @submit=${submitted((field) => open(() => field("record")))}>
          <h1>${t("open-a-record")}</h1>
          <label class="stack">
            <span class="quiet">${t("record-paste")}</span>
            <textarea id="record" dir="ltr" name="record" rows="8" required spellcheck="false"
              autocapitalize="none" placeholder=${EXAMPLE} @input=${keep("record")}></textarea>
          </label>
          <label class="field">
            <span>${t("game")}</span>
            <select id="variant" @change=${keep("variant")}>
              <option value="">${t("record-any-game")}</option>
              ${variants.map((one) => html`<option value=${one.id} ?selected=${one.id === memory.variant}>${describeVariant(one)}</option>`)}
            </select>
          </label>
          <p class="fault" role="alert">${fault}</p>
          <div class="row">
            <button class="primary">${t("view")}</button>
            <label class="button">${t("open-a-file")}<input class="unseen" type="file" @change=${openFile}></label>
          </div>
        </form>`,
    );
  }

  draw();
  if (!visit.signal.aborted) box().value = memory.record ?? "";
}

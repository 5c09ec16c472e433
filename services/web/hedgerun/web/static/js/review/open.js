// Paste a record, or open one from a file.

import * as api from "../server/api.js";
import { Refusal } from "../server/http.js";
import { element, submitted } from "../ui/element.js";
import { describeVariant } from "../ui/names.js";
import { html } from "../vendor/lit-html.js";
import { review } from "./screen.js";

/** @import { Visit } from "../router.js" */

const LARGEST_FILE_BYTES = 1_000_000;
const EXAMPLE = '[Variant "wallrush-2"]\n\n1. e2 e8\n2. e3 e7\n3. e3h';

/** @param {Visit} visit */
export async function openRecordScreen(visit) {
  const variants = await api.variants();

  const view = submitted(async (field) => {
    try {
      const source = { record: field("record"), variant: field("variant") || undefined };
      const { positions } = await api.positions(source);
      visit.open((next) => review(next, positions));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      draw(error.message);
    }
  });

  /** @param {Event} event */
  async function openFile(event) {
    const picker = /** @type {HTMLInputElement} */ (event.target);
    const file = picker.files?.[0];
    if (!file) return;
    if (file.size > LARGEST_FILE_BYTES)
      return draw("That file is too large to be a game’s record.");
    const box = /** @type {HTMLTextAreaElement} */ (element("record"));
    box.value = decode(new Uint8Array(await file.arrayBuffer()));
    picker.value = ""; // so that the same file, once mended, can be chosen again
    picker.form?.requestSubmit();
  }

  function draw(fault = "") {
    visit.draw(
      "Open a record",
      html`
        <form class="card sheet" @submit=${view}>
          <h1>Open a record</h1>
          <label class="stack">
            <span class="quiet">Paste a record, or type the moves</span>
            <textarea id="record" name="record" rows="8" required spellcheck="false"
              autocapitalize="none" placeholder=${EXAMPLE}></textarea>
          </label>
          <label class="field">
            <span>Game</span>
            <select name="variant">
              <option value="">As the record says</option>
              ${variants.map((one) => html`<option value=${one.id}>${describeVariant(one)}</option>`)}
            </select>
          </label>
          <p class="fault" role="alert">${fault}</p>
          <div class="row">
            <button class="primary">View</button>
            <label class="button">Open a file<input class="unseen" type="file" @change=${openFile}></label>
          </div>
        </form>`,
    );
  }

  draw();
}

/** Notepad and PowerShell save UTF-16, and mark it as such.
 * @param {Uint8Array} bytes */
function decode(bytes) {
  const encoding = { 65534: "utf-16le", 65279: "utf-16be" }[(bytes[0] << 8) | bytes[1]];
  return new TextDecoder(encoding).decode(bytes);
}

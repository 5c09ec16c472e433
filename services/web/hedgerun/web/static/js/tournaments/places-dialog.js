// Asks the organiser for a game's result, to end it or to correct it.

import { pawnBadge } from "../board/pieces.js";
import { rich, t } from "../language/words.js";
import { openDialog } from "../ui/dialog.js";
import { choiceField } from "../ui/fields.js";
import { colourName, nameOf, ordinal } from "../ui/names.js";
import { html, render } from "../vendor/lit-html.js";

/** @import { TournamentTable, Variant } from "../server/types.js" */

/** The places of a game of two, when the first seat wins, when neither does, and when the second does. */
const DUEL_RESULTS = [
  [1, 2],
  [1, 1],
  [2, 1],
];
const ENDING = {
  question: t("end-this-game"),
  consequence: t("end-table-consequence"),
  yes: t("end-it"),
};
const CORRECTING = {
  question: t("correct-this-result"),
  consequence: t("correct-consequence"),
  yes: t("correct-it"),
};

/** @param {TournamentTable} table @param {Variant} variant @param {AbortSignal} signal
 * @returns {Promise<number[] | null>} By seat. Null if the organiser cancels. */
export function askForPlaces(table, variant, signal) {
  if (signal.aborted) return Promise.resolve(null);
  const { question, consequence, yes } = table.points ? CORRECTING : ENDING;
  const names = table.names.map(
    (name, seat) =>
      name ??
      t("name-with-colour", {
        name: t("computer"),
        colour: colourName(variant.seats[seat].colour),
      }),
  );
  /** 0 is a place that is yet to be chosen. */
  let places = table.places ?? names.map(() => 0);

  /** @param {HTMLDialogElement} dialog */
  function draw(dialog) {
    /** @param {number[]} chosen */
    function choose(chosen) {
      places = chosen;
      draw(dialog);
    }
    const isWhole = !places.includes(0);
    const fields = names.length === 2 ? duelField : placeFields;
    render(
      html`
        <h2>${question}</h2>
        ${fields(names, variant, places, choose)}
        <p class="quiet small">${consequence}</p>
        <div class="row">
          <button autofocus @click=${() => dialog.close()}>${t("cancel")}</button>
          <button class="danger" aria-disabled=${!isWhole} @click=${() => isWhole && dialog.close("yes")}>${yes}</button>
        </div>`,
      dialog,
    );
  }

  const dialog = openDialog(question, "places-dialog", draw, signal);
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes" ? places : null));
  });
}

/** @typedef {(names: string[], variant: Variant, places: number[], choose: (places: number[]) => void) => unknown} Fields */

/** @type {Fields} */
function duelField(names, { seats }, places, choose) {
  /** @param {number[]} result */
  function label(result) {
    if (!result.includes(2)) return t("result-draw");
    const seat = result.indexOf(1);
    return html`${pawnBadge(seats[seat].colour)}<span>${rich("result-wins", { name: nameOf({ name: names[seat] }) })}</span>`;
  }
  /** @param {number[]} result */
  const lead = ([first, second]) => Math.sign(first - second);
  const chosen = DUEL_RESULTS.find((result) => places[0] && lead(result) === lead(places)) ?? [];
  return choiceField({
    legend: t("result"),
    look: "tiles",
    options: DUEL_RESULTS,
    chosen,
    label,
    choose,
  });
}

/** @type {Fields} */
const placeFields = (names, _variant, places, choose) =>
  names.map((legend, seat) =>
    choiceField({
      legend,
      options: names.map((_, index) => index + 1),
      chosen: places[seat],
      label: ordinal,
      choose: (place) => choose(places.with(seat, place)),
    }),
  );

// In a review: the wins that the player missed, each as a puzzle.

import { address } from "../browser/address.js";
import { t } from "../language/words.js";
import { icon } from "../ui/icons.js";
import { ignoreRefusal } from "../ui/notices.js";
import { html, nothing } from "../vendor/lit-html.js";
import { missedWins } from "./api.js";

/** Nothing if there are none, or if the computers are too busy to look.
 * @param {string} game */
export async function missedWinsView(game) {
  const found = await missedWins(game).catch(ignoreRefusal);
  if (!found?.puzzles.length) return nothing;
  const links = found.puzzles.map(
    ({ id, moves }) => html`
      <a class="button resume" href=${address(`/puzzles/${id}`)}>
        ${icon("bulb")}${t("find-win-at", { number: moves.length + 1 })}
      </a>`,
  );
  return html`<nav class="row" aria-label=${t("wins-that-you-missed")}>${links}</nav>`;
}

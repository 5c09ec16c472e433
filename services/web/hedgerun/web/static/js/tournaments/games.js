// The games of one round, with their points.

import { pawnBadge } from "../board/pieces.js";
import { address } from "../browser/address.js";
import { rich, t } from "../language/words.js";
import { icon } from "../ui/icons.js";
import { nameOf } from "../ui/names.js";
import { html, nothing } from "../vendor/lit-html.js";
import { pointsText } from "./words.js";

/** @import { Round, TournamentTable } from "../server/types.js" */
/** @import { Page } from "./screen.js" */

/** @param {Page} page @param {Round[]} rounds */
export function gamesView(page, rounds) {
  const { live, shown, change, rowsShown } = page;
  const { format, standings } = live.tournament;
  const round = rounds.find(({ number }) => number === shown.round) ?? rounds.at(-1);
  if (!round?.tables.length && !round?.byes.length)
    return html`<p class="blank">${t("no-games-yet")}</p>`;
  const tables = format === "arena" ? round.tables.toReversed() : round.tables;
  const byes = standings.filter(({ entry }) => round.bye_entries.includes(entry));

  /** @param {-1 | 1} step @param {string} label */
  function stepButton(step, label) {
    const number = round ? round.number + step : 0;
    const exists = rounds.some((one) => one.number === number);
    // At the latest round, the list goes on to follow each new one.
    const go = () => exists && change({ round: number === rounds.at(-1)?.number ? null : number });
    return html`
      <button class="square" aria-label=${label} aria-disabled=${!exists} data-repeats @click=${go}>
        ${icon(step < 0 ? "previous" : "next")}
      </button>`;
  }
  const stepper = html`
    <div class="stepper">
      ${stepButton(-1, t("earlier-round"))}<h3>${t("round-number", { number: round.number })}</h3>${stepButton(1, t("later-round"))}
    </div>`;
  return html`
    ${format === "arena" ? nothing : stepper}
    <ul class="pairings">${tables.slice(0, rowsShown).map((table) => tableView(page, table))}</ul>
    ${byes.map((row) => html`<p class="quiet small">${rich("has-a-bye", { name: nameOf(row) })}</p>`)}
    ${tables.length > rowsShown ? html`<button @click=${() => change({ all: true })}>${t("show-all-games", { count: tables.length })}</button>` : nothing}`;
}

/** @param {Page} page @param {TournamentTable} table */
function tableView({ live, organiser }, table) {
  const { tournament, variant } = live;
  const { game, names, entries, points, no_shows, corrected } = table;
  const seats = names.map(
    (name, seat) => html`
      <span class="player ${name === null ? "quiet" : ""}">
        ${pawnBadge(variant.seats[seat].colour)}${nameOf({ name: name ?? t("computer") })}
        ${no_shows.includes(seat) ? html`<span class="tag away">${t("no-show")}</span>` : nothing}
        <b>${points && name !== null ? pointsText(points[seat], tournament) : nothing}</b>
      </span>`,
  );
  const note = points ? corrected && t("set-by-the-organiser") : t("in-play");
  return html`
    <li class=${entries.includes(tournament.you?.entry ?? -1) ? "you" : ""}>
      <a href=${address(`/g/${game}`)}>${seats}${note ? html`<span class="quiet small">${note}</span>` : nothing}</a>
      ${organiser ? html`<button @click=${() => organiser.decideGame(game)}>${points ? t("correct-result") : t("end-game")}</button>` : nothing}
    </li>`;
}

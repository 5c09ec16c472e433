// The layout of a tournament's screen. On a phone, what the reader must do comes first.

import { address } from "../browser/address.js";
import { choiceField } from "../ui/fields.js";
import { icon } from "../ui/icons.js";
import { counted, nameOf } from "../ui/names.js";
import { copyLink, loopbackWarning, shareButton } from "../ui/share.js";
import { html, nothing } from "../vendor/lit-html.js";
import { fileAddress } from "./api.js";
import { crossTableView } from "./cross-table.js";
import { gamesView } from "./games.js";
import { isEnded, startButton } from "./organiser.js";
import { podiumView } from "./podium.js";
import { isYou, standingsView } from "./standings.js";
import { localTime, takesNewcomers } from "./summary.js";
import { codeOf, describeLength, FORMAT_RULES, progressOf, termsOf } from "./words.js";

/** @import { Tournament } from "../server/types.js" */
/** @import { Page } from "./screen.js" */

const TABS = { standings: "Standings", games: "Games", cross: "Cross table" };

/** @param {Page} page */
export function pageView(page) {
  const { live, organiser, entryView } = page;
  const { tournament } = live;
  const isInviting = organiser && tournament.status === "open";
  return html`
    <div class="tournament">
      <div class="stack">
        ${headView(page)} ${entryView()} ${isInviting ? invitationView(tournament) : nothing}
      </div>
      <div class="stack">${boardsView(page)} ${resultsView(page)}</div>
      <div class="stack">
        ${!isInviting && takesNewcomers(tournament) && !isEnded(tournament) ? invitationView(tournament) : nothing}
        ${aboutView(page)}
      </div>
    </div>`;
}

/** @param {Page} page */
function headView({ live, organiser }) {
  const { tournament, variant } = live;
  const { status, round, players } = tournament;
  const [stage, detail] = progressOf(tournament);
  const isYours = organiser && tournament.waits_for === "organiser";
  const prompt =
    players < 2 ? "It needs at least two players." : "Start it when everyone is ready.";
  const progress = html`
    <div class="progress">
      <p role="status"><b>${stage}</b><span>${isYours || (organiser && status === "open" && !tournament.starts_at) ? prompt : detail}</span></p>
      ${live.countdown}
    </div>`;
  const podium = status === "over" && round ? podiumView(tournament) : nothing;
  return html`
    <section class="card head">
      <h1>${nameOf(tournament)}</h1>
      <p class="quiet small">${termsOf(tournament, variant)}</p>
      ${progress} ${podium} ${organiser ? startButton(tournament, organiser) : nothing}
      ${organiser ? projectorLink(tournament) : nothing}
    </section>`;
}

/** @param {Tournament} tournament */
const projectorLink = ({ id }) =>
  html`<a class="button" href=${address(`/t/${id}?view=projector`)}>Projector view</a>`;

/** @param {Tournament} tournament */
function invitationView(tournament) {
  const { id, url } = tournament;
  return html`
    <section class="card centred" aria-labelledby="invite">
      <h2 id="invite">Invite players</h2>
      <p class="big-figure code"><span class="unseen">Tournament code </span>${codeOf(tournament)}</p>
      <img class="qr" src=${fileAddress(id, "qr.svg")} alt="QR code of the tournament’s link">
      <div class="row">
        <button @click=${() => copyLink(url)}>${icon("link")}Copy link</button>${shareButton(url)}
      </div>
      ${loopbackWarning(url)}
      <p class="quiet small link">${url}</p>
    </section>`;
}

/** @param {Page} page */
function resultsView(page) {
  const { live, shown, change } = page;
  const { format, round, players, online, status, speed } = live.tournament;
  const tabs = choiceField({
    legend: "Show",
    options: /** @type {const} */ (["standings", "games", "cross"]).filter(
      (tab) => tab !== "cross" || format === "round_robin",
    ),
    chosen: shown.tab,
    label: (tab) => TABS[tab],
    choose: (tab) => change({ tab }),
  });
  const isPresenceTold = status !== "over" && speed !== "daily" && players > 0;
  return html`
    <section class="card" aria-labelledby="entries">
      <div class="heading">
        <h2 id="entries">${counted(players, "player")}</h2>
        <p class="quiet small">${isPresenceTold ? `${online} here now` : nothing}</p>
      </div>
      ${round ? tabs : nothing} ${tabView(page)}
    </section>`;
}

/** @param {Page} page */
function tabView(page) {
  const { live, shown, organiser, rowsShown, change } = page;
  const { tournament, rounds } = live;
  if (shown.tab !== "standings") {
    if (!rounds) return html`<p class="blank">Loading…</p>`;
    return shown.tab === "games" ? gamesView(page, rounds) : crossTableView(tournament, rounds);
  }
  const { you, players, status } = tournament;
  const top = tournament.standings.slice(0, rowsShown);
  const rows = you && !top.some((row) => isYou(row, tournament)) ? [...top, you] : top;
  return html`
    ${standingsView(tournament, rows, organiser && status !== "over" ? organiser.remove : null)}
    ${players > rowsShown ? html`<button @click=${() => change({ all: true })}>Show all ${players} players</button>` : nothing}`;
}

/** @param {Page} page */
function boardsView({ live, organiser, tables }) {
  if (!tables.length) return nothing;
  const { tables_playing, you } = live.tournament;
  const more = tables_playing - tables.length - Number(Boolean(you?.game));
  const boards = tables.map(
    (table) => html`
      <li>
        ${live.boards.view(table, live.variant)}
        ${organiser ? html`<button @click=${() => organiser.decideGame(table.game)}>End game</button>` : nothing}
      </li>`,
  );
  return html`
    <section class="card" aria-labelledby="in-play">
      <div class="heading">
        <h2 id="in-play">In play</h2>
        <p class="quiet small">${more > 0 ? `${more} more under Games` : nothing}</p>
      </div>
      <ul class="boards">${boards}</ul>
    </section>`;
}

/** @param {Page} page */
function aboutView({ live: { tournament }, organiser }) {
  const { id, url, name, format, status, round, seats, players, listed, ended_at } = tournament;
  const scoring =
    seats === 2
      ? "A win gives 1 point, and a draw ½."
      : "A game gives up to 1 point: the share of your rivals that you finish ahead of.";
  const isLengthKnown = status === "open" && (format !== "round_robin" || players > 1);
  const downloads = html`
    <div class="row">
      <a class="button" href=${fileAddress(id, "standings.csv")} download="${name}.csv">${icon("download")}Standings</a>
      <a class="button" href=${fileAddress(id, "records")} download="${name}.txt">${icon("download")}All games</a>
    </div>`;
  const ending = html`
    <button @click=${organiser?.end}>${status === "open" ? "Cancel the tournament" : "End the tournament"}</button>`;
  return html`
    <section class="card" aria-labelledby="about-tournament">
      <h2 id="about-tournament">About</h2>
      <p class="quiet small">
        ${FORMAT_RULES[format]} ${scoring}
        ${isLengthKnown ? `It lasts at most ${describeLength(tournament.longest_seconds)}.` : nothing}
        ${ended_at ? `It ended on ${localTime(ended_at)}.` : nothing}
        ${listed ? "It is listed, so its names are public." : "Only people with its link or code can see it."}
      </p>
      ${round ? downloads : nothing}
      ${status === "over" ? html`<button @click=${() => copyLink(url)}>${icon("link")}Copy link</button>` : nothing}
      ${organiser ? (isEnded(tournament) ? nothing : ending) : projectorLink(tournament)}
    </section>`;
}

// The layout of a tournament's screen. On a phone, what the reader must do comes first.

import { address } from "../browser/address.js";
import { rich, t } from "../language/words.js";
import { choiceField } from "../ui/fields.js";
import { icon } from "../ui/icons.js";
import { nameOf } from "../ui/names.js";
import { copyLink, loopbackWarning, shareButton } from "../ui/share.js";
import { html, nothing } from "../vendor/lit-html.js";
import { fileAddress } from "./api.js";
import { crossTableView } from "./cross-table.js";
import { gamesView } from "./games.js";
import { isEnded, startButton } from "./organiser.js";
import { podiumView } from "./podium.js";
import { isYou, standingsView } from "./standings.js";
import { localTime, takesNewcomers } from "./summary.js";
import { codeOf, describeLength, formatRule, progressOf, termsOf } from "./words.js";

/** @import { Tournament } from "../server/types.js" */
/** @import { Page } from "./screen.js" */

const TABS = { standings: t("standings"), games: t("games"), cross: t("cross-table") };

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
  const prompt = players < 2 ? t("needs-two-players") : t("start-when-ready");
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
  html`<a class="button" href=${address(`/t/${id}?view=projector`)}>${t("projector-view")}</a>`;

/** @param {Tournament} tournament */
function invitationView(tournament) {
  const { id, url } = tournament;
  return html`
    <section class="card centred" aria-labelledby="invite">
      <h2 id="invite">${t("invite-players")}</h2>
      <p class="big-figure code"><span class="unseen">${t("tournament-code")} </span>${codeOf(tournament)}</p>
      <img class="qr" src=${fileAddress(id, "qr.svg")} alt=${t("tournament-qr-code")}>
      <div class="row">
        <button @click=${() => copyLink(url)}>${icon("link")}${t("copy-link")}</button>${shareButton(url)}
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
    legend: t("show"),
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
        <h2 id="entries">${t("count-players", { count: players })}</h2>
        <p class="quiet small">${isPresenceTold ? t("count-here-now", { count: online }) : nothing}</p>
      </div>
      ${round ? tabs : nothing} ${tabView(page)}
    </section>`;
}

/** @param {Page} page */
function tabView(page) {
  const { live, shown, organiser, rowsShown, change } = page;
  const { tournament, rounds } = live;
  if (shown.tab !== "standings") {
    if (!rounds) return html`<p class="blank">${t("loading")}</p>`;
    return shown.tab === "games" ? gamesView(page, rounds) : crossTableView(tournament, rounds);
  }
  const { you, players, status } = tournament;
  const top = tournament.standings.slice(0, rowsShown);
  const rows = you && !top.some((row) => isYou(row, tournament)) ? [...top, you] : top;
  return html`
    ${standingsView(tournament, rows, organiser && status !== "over" ? organiser.remove : null)}
    ${players > rowsShown ? html`<button @click=${() => change({ all: true })}>${t("show-all-players", { count: players })}</button>` : nothing}`;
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
        ${organiser ? html`<button @click=${() => organiser.decideGame(table.game)}>${t("end-game")}</button>` : nothing}
      </li>`,
  );
  return html`
    <section class="card" aria-labelledby="in-play">
      <div class="heading">
        <h2 id="in-play">${t("in-play")}</h2>
        <p class="quiet small">${more > 0 ? t("more-under-games", { count: more }) : nothing}</p>
      </div>
      <ul class="boards">${boards}</ul>
    </section>`;
}

/** @param {Page} page */
function aboutView({ live: { tournament }, organiser }) {
  const { id, url, name, format, status, round, seats, players, listed, ended_at } = tournament;
  const scoring = seats === 2 ? t("scoring-of-two") : t("scoring-of-more");
  const isLengthKnown = status === "open" && (format !== "round_robin" || players > 1);
  const downloads = html`
    <div class="row">
      <a class="button" href=${fileAddress(id, "standings.csv")} download="${name}.csv">${icon("download")}${t("standings")}</a>
      <a class="button" href=${fileAddress(id, "records")} download="${name}.txt">${icon("download")}${t("all-games")}</a>
    </div>`;
  const ending = html`
    <button @click=${organiser?.end}>${status === "open" ? t("cancel-the-tournament") : t("end-the-tournament")}</button>`;
  return html`
    <section class="card" aria-labelledby="about-tournament">
      <h2 id="about-tournament">${t("about-heading")}</h2>
      <p class="quiet small">
        ${formatRule(format)} ${scoring}
        ${isLengthKnown ? rich("lasts-at-most", { time: describeLength(tournament.longest_seconds) }) : nothing}
        ${ended_at ? t("ended-on", { time: localTime(ended_at) }) : nothing}
        ${listed ? t("tournament-is-listed") : t("tournament-is-private")}
      </p>
      ${round ? downloads : nothing}
      ${status === "over" ? html`<button @click=${() => copyLink(url)}>${icon("link")}${t("copy-link")}</button>` : nothing}
      ${organiser ? (isEnded(tournament) ? nothing : ending) : projectorLink(tournament)}
    </section>`;
}

// A tournament for a whole room to read. It needs no scrolling: long standings turn their own pages.

import { address, publicAddress } from "../browser/address.js";
import { every } from "../browser/time.js";
import { stayAwake } from "../browser/wake-lock.js";
import { rich, t } from "../language/words.js";
import { nameOf } from "../ui/names.js";
import { html, nothing } from "../vendor/lit-html.js";
import { fileAddress } from "./api.js";
import { crossTableView } from "./cross-table.js";
import { LiveTournament } from "./live.js";
import { isEnded, organiserActions, startButton } from "./organiser.js";
import { podiumView } from "./podium.js";
import { absenceOf, rankBadge } from "./standings.js";
import { takesNewcomers } from "./summary.js";
import { codeOf, pointsText, progressOf, termsOf } from "./words.js";

/** @import { Visit } from "../router.js" */
/** @import { Tournament } from "../server/types.js" */

const ROWS_IN_A_COLUMN = 10; // as in projector.css
const NAMES_ON_A_PAGE = 3 * ROWS_IN_A_COLUMN;
const MOST_ROWS = 120;
const PAGE_MS = 8_000;
const BOARDS = 4;
const MOST_IN_A_CROSS_TABLE = 12; // a larger one cannot be read from the back of a room

/** @param {Visit} visit */
export async function projectorScreen(visit) {
  let turns = 0;
  const live = await LiveTournament.open(visit, {
    draw,
    top: () => MOST_ROWS,
    rounds: hasCrossTable,
    boards: ({ playing }) => playing.slice(0, BOARDS).map(({ game }) => game),
  });
  const organiser = organiserActions(live, visit.signal);

  function draw() {
    const { tournament, variant } = live;
    const [stage, detail] = progressOf(tournament);
    const isInviting = takesNewcomers(tournament) && !isEnded(tournament);
    visit.draw(
      tournament.name,
      html`
        <div class="projector ${tournament.status}">
          <div class="top">
            <h1>${nameOf(tournament)}</h1>
            <div class="progress"><p role="status"><b>${stage}</b><span>${detail}</span></p>${live.countdown}</div>
            ${isInviting && tournament.playing.length ? invitationView(tournament, "small") : nothing}
          </div>
          <div class="body">${mainView(live, turns)} ${sideView(live, isInviting)}</div>
          <div class="foot">
            <p>${termsOf(tournament, variant)}</p>
            ${live.isOrganiser ? startButton(tournament, organiser) : nothing}
            ${document.fullscreenEnabled ? html`<button @click=${toggleFullScreen}>${t("full-screen")}</button>` : nothing}
            <a class="button" href=${address(`/t/${tournament.id}`)}>${t("close")}</a>
          </div>
        </div>`,
    );
  }

  live.show(live.tournament);
  stayAwake(visit.signal);
  every(PAGE_MS, visit.signal, () => {
    turns++;
    draw();
  });
  visit.signal.addEventListener("abort", () => document.fullscreenElement && toggleFullScreen());
}

/** @param {Tournament} tournament */
const hasCrossTable = ({ format, round, players }) =>
  format === "round_robin" && round > 0 && players <= MOST_IN_A_CROSS_TABLE;

function toggleFullScreen() {
  const root = document.documentElement;
  // A browser that refuses leaves the page as it is.
  (document.fullscreenElement ? document.exitFullscreen() : root.requestFullscreen()).catch(
    () => {},
  );
}

/** @param {LiveTournament} live @param {boolean} isInviting */
function sideView({ tournament, variant, boards }, isInviting) {
  const { status, playing } = tournament;
  if (status === "over") return podiumView(tournament);
  if (!playing.length) return isInviting ? invitationView(tournament, "large") : nothing;
  const leading = playing
    .slice(0, BOARDS)
    .map((table) => html`<li>${boards.view(table, variant)}</li>`);
  return html`<ul class="boards seats-${variant.players}" aria-label=${t("leading-boards")}>${leading}</ul>`;
}

/** @param {LiveTournament} live @param {number} turns */
function mainView({ tournament, rounds }, turns) {
  const { round, standings, players } = tournament;
  if (hasCrossTable(tournament) && rounds) return crossTableView(tournament, rounds);

  // The leaders keep the first column, and the others take turns in the second.
  const leaders = round ? standings.slice(0, ROWS_IN_A_COLUMN) : [];
  const others = standings.slice(leaders.length);
  const size = round ? ROWS_IN_A_COLUMN : NAMES_ON_A_PAGE;
  const pages = Math.ceil(others.length / size) || 1;
  const page = turns % pages;
  const rows = [...leaders, ...others.slice(page * size, (page + 1) * size)].map((row) => {
    const absence = absenceOf(row, tournament);
    return html`
      <li>
        ${round ? rankBadge(row, tournament) : nothing} ${nameOf(row)}
        ${absence ? html`<span class="tag away">${absence}</span>` : nothing}
        ${round ? html`<b class="points">${pointsText(row.points, tournament)}</b>` : nothing}
      </li>`;
  });
  return html`
    <section class="roll" aria-labelledby="roll">
      <div class="heading">
        <h2 id="roll">${round ? t("standings") : t("count-players", { count: players })}</h2>
        ${pages > 1 ? html`<p>${t("page-of", { number: page + 1, count: pages })}</p>` : nothing}
      </div>
      <ol class=${standings.length > ROWS_IN_A_COLUMN ? "" : "one-column"}>${rows}</ol>
    </section>`;
}

/** @param {Tournament} tournament @param {"small" | "large"} size */
const invitationView = (tournament, size) => html`
  <div class="invitation ${size}-invitation">
    <img src=${fileAddress(tournament.id, "qr.svg")} alt=${t("tournament-qr-code")}>
    <p>
      <span>${rich("join-at", { address: publicAddress("/join").replace(/^https?:\/\//, "") })}</span>
      <b class="code">${codeOf(tournament)}</b>
    </p>
  </div>`;

// Lists of tournaments: the player's own, and those that anyone may join.

import { address } from "../browser/address.js";
import { t } from "../language/words.js";
import { lobby } from "../meeting/api.js";
import { codeForm } from "../online/join.js";
import { currentGuest } from "../server/guest.js";
import { watchLobby } from "../server/socket.js";
import { icon } from "../ui/icons.js";
import { nameOf, ordinal } from "../ui/names.js";
import { action, ignoreRefusal } from "../ui/notices.js";
import { html, nothing } from "../vendor/lit-html.js";
import { ownTournaments } from "./api.js";
import { formatName, localTime, stageOf } from "./summary.js";

/** @import { Visit } from "../router.js" */
/** @import { TournamentSummary } from "../server/types.js" */

const FIRST_PAGE = "5";

/** @param {Visit} visit */
export async function tournamentsScreen(visit) {
  let [own, { tournaments: listed }] = await Promise.all([ownList(draw), lobby()]);
  const form = codeForm(visit, draw);

  function draw() {
    visit.draw(
      t("tournaments"),
      html`
        <section class="card sheet wide">
          <h1>${t("tournaments")}</h1>
          <p class="quiet">${t("tournaments-about")}</p>
          <a class="button primary large" href=${address("/t/new")}>${icon("trophy")}${t("new-tournament")}</a>
          ${form()} ${own()}
          <h2>${t("open-to-everyone")}</h2>
          ${listed.length ? html`<ul class="games">${listed.map(rowView)}</ul>` : html`<p class="blank">${t("none-is-listed-just-now")}</p>`}
        </section>`,
    );
  }

  draw();
  watchLobby(visit.signal, {
    onLobby({ tournaments }) {
      listed = tournaments;
      draw();
    },
    onLost() {},
  });
}

/** Those that the player has organised or joined. A profile can do without them for a while.
 * @param {() => void} draw */
export async function ownList(draw) {
  const first = await ownTournaments({ limit: FIRST_PAGE }).catch(ignoreRefusal);
  let { tournaments, next } = first ?? { tournaments: [], next: null };
  const showOlder = action(async () => {
    const page = await ownTournaments({ before: next ?? "" });
    [tournaments, next] = [[...tournaments, ...page.tournaments], page.next];
    draw();
  });
  return () => {
    if (!first) return html`<p class="quiet small">${t("tournaments-unreadable")}</p>`;
    if (!tournaments.length) return nothing;
    return html`
      <h2>${t("your-tournaments")}</h2>
      <ul class="games">${tournaments.map(rowView)}</ul>
      ${next ? html`<button @click=${showOlder}>${t("show-older-tournaments")}</button>` : nothing}`;
  };
}

/** @param {TournamentSummary & {rank?: number | null}} tournament */
function rowView(tournament) {
  const { id, format, players, rank, round, ended_at, organiser } = tournament;
  const facts = [
    ended_at && round ? localTime(ended_at) : stageOf(tournament),
    formatName(format),
    t("count-players", { count: players }),
    organiser && organiser.id === currentGuest()?.id && t("fact-organised-by-you"),
  ];
  return html`
    <li>
      <a href=${address(`/t/${id}`)}>
        <span class="badge cup">${icon("trophy")}</span>
        <b>${nameOf(tournament)}</b>
        <span>${rank && round ? html`<span class="tag">${ordinal(rank)}</span>` : nothing}</span>
        <span class="quiet small about">${facts.filter(Boolean).join(" · ")}</span>
      </a>
    </li>`;
}

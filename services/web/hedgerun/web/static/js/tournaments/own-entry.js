// The player's own card: joining, their rank, and what comes next for them.

import { address } from "../browser/address.js";
import { rich, t } from "../language/words.js";
import { pushOffer } from "../push/views.js";
import { currentName, isNameLocked } from "../server/guest.js";
import { describeTime } from "../ui/clock-choice.js";
import { submitted } from "../ui/element.js";
import { FieldFault, isAboutAName, LOCKED_NAME } from "../ui/fields.js";
import { nameOf, ordinal } from "../ui/names.js";
import { action } from "../ui/notices.js";
import { html, nothing } from "../vendor/lit-html.js";
import { isEnded } from "./organiser.js";
import { takesNewcomers } from "./summary.js";
import { pointsText } from "./words.js";

/** @import { OwnEntry, Tournament } from "../server/types.js" */
/** @import { LiveTournament } from "./live.js" */

/** @type {Record<string, string>} */
const ABSENCES = {
  withdrew: t("entry-paused"),
  no_show: t("entry-no-show"),
  removed: t("entry-removed"),
};

/** @param {LiveTournament} live @param {() => void} draw */
export function ownEntry(live, draw) {
  const fault = new FieldFault(
    draw,
    (refusal) => isAboutAName(refusal) || refusal.code === "name_taken",
  );
  let isNaming = false;

  const join = action((/** @type {string} */ name) =>
    fault.catching(async () => {
      await live.act("join", isNameLocked() ? {} : { name });
      isNaming = false;
      draw();
    }),
  );
  const comeBack = action(() => live.act("join"));
  const withdraw = action(() => live.act("withdraw"));

  function askForName() {
    isNaming = true;
    draw();
    document.getElementById("entry-name")?.focus();
  }

  /** @param {Tournament} tournament */
  const nameForm = ({ you, listed }) => html`
    <form class="card" @submit=${submitted((field) => join(field("name")))}>
      <h2><label for="entry-name">${t("your-name-in-this-tournament")}</label></h2>
      <input id="entry-name" name="name" .value=${you?.name ?? currentName()} required
        autocomplete="nickname" dir="auto" enterkeyhint="go" ?readonly=${isNameLocked()}>
      ${isNameLocked() ? LOCKED_NAME : fault.view}
      ${listed ? html`<p class="caution">${t("entry-name-public")}</p>` : html`<p class="quiet small">${t("entry-name-private")}</p>`}
      <button class="primary large">${you ? t("save") : t("join")}</button>
    </form>`;

  /** @param {Tournament} tournament */
  function newcomerView(tournament) {
    if (isEnded(tournament)) return nothing;
    if (takesNewcomers(tournament) && tournament.players < tournament.most_players) {
      const offer = html`<button @click=${askForName}>${t("i-play-too")}</button>`;
      return live.isOrganiser && !isNaming ? offer : nameForm(tournament);
    }
    if (live.isOrganiser) return nothing;
    const why = takesNewcomers(tournament) ? t("entry-full") : t("entry-too-late");
    return html`<p class="caution">${why}</p>`;
  }

  /** @param {Tournament} tournament @param {OwnEntry} you */
  function buttons(tournament, you) {
    if (isEnded(tournament) || you.absence === "removed") return nothing;
    if (!you.active)
      return html`<button class="primary large" @click=${comeBack}>${t("come-back")}</button>`;
    const isOpen = tournament.status === "open";
    return html`
      <div class="row">
        ${tournament.speed === "daily" ? pushOffer(draw, t("notify-me-of-my-turns")) : nothing}
        ${isOpen && !isNameLocked() ? html`<button @click=${askForName}>${t("change-name")}</button>` : nothing}
        <button @click=${withdraw}>${isOpen ? t("leave") : t("pause")}</button>
      </div>`;
  }

  return () => {
    const { tournament } = live;
    const { you, round, status } = tournament;
    if (!you) return newcomerView(tournament);
    if (isNaming && status === "open") return nameForm(tournament);
    if (status === "over" && !round) return nothing;
    const next = nextFor(tournament, you);
    return html`
      <section class="card own-entry" aria-labelledby="own-entry">
        <h2 id="own-entry">${status === "open" && you.active ? rich("you-are-in", { name: nameOf(you) }) : nameOf(you)}</h2>
        ${round ? figuresView(tournament, you) : nothing}
        ${next ? html`<p class=${you.active ? "" : "caution"} role="status">${next}</p>` : nothing}
        ${you.game && you.absence !== "no_show" ? html`<a class="button primary large" href=${address(`/g/${you.game}`)}>${t("go-to-your-game")}</a>` : nothing}
        ${buttons(tournament, you)}
      </section>`;
  };
}

/** @param {Tournament} tournament @param {OwnEntry} you */
const figuresView = (tournament, { rank, points, games }) => html`
  <dl class="figures">
    <div><dt>${t("rank-of", { count: tournament.players })}</dt><dd class="big-figure">${ordinal(rank)}</dd></div>
    <div><dt>${t("points")}</dt><dd class="big-figure">${pointsText(points, tournament)}</dd></div>
    <div><dt>${t("games")}</dt><dd class="big-figure">${games}</dd></div>
  </dl>`;

/** @param {Tournament} tournament @param {OwnEntry} you */
function nextFor(tournament, { absence, game, player }) {
  const { status, format, speed, byes, round, rounds, no_show_seconds } = tournament;
  if (absence === "removed") return ABSENCES.removed;
  if (status === "over") return "";
  if (absence && !tournament.is_ending) return ABSENCES[absence] ?? ABSENCES.withdrew;
  if (game) return "";
  if (byes.includes(player ?? "")) return t("entry-bye");
  if (tournament.is_ending || (status === "running" && round === rounds)) {
    return t("entry-last-games");
  }
  if (speed === "daily") return t("entry-daily");
  if (status === "open") {
    return t("entry-keep-open", { time: describeTime(no_show_seconds) });
  }
  return format === "arena" ? t("looking-for-your-next-game") : t("entry-next-round");
}

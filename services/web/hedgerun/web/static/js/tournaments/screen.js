// A tournament's own screen, for its organiser, its players and anyone with its link.

import { stayAwake } from "../browser/wake-lock.js";
import { me } from "../server/api.js";
import { currentGuest } from "../server/guest.js";
import { ignoreRefusal } from "../ui/notices.js";
import { LiveTournament } from "./live.js";
import { goToGame } from "./next-game.js";
import { organiserActions } from "./organiser.js";
import { ownEntry } from "./own-entry.js";
import { noteTournament } from "./own-tournament.js";
import { pageView } from "./view.js";

/** @import { Visit } from "../router.js" */
/** @import { Tournament } from "../server/types.js" */
/** @import { Organiser } from "./organiser.js" */

const ROWS = 50;
const BOARDS = 4;

/** @typedef {{tab: "standings" | "games" | "cross", round: number | null, all: boolean}} Shown */
/**
 * All that the views draw from.
 * @typedef {object} Page
 * @property {LiveTournament} live
 * @property {Organiser | null} organiser
 * @property {() => unknown} entryView
 * @property {Tournament["playing"]} tables Those whose boards are on show.
 * @property {Shown} shown
 * @property {number} rowsShown
 * @property {(difference: Partial<Shown>) => void} change
 */

/** @param {Visit} visit */
export async function tournamentScreen(visit) {
  /** @type {Shown} */
  let shown = { tab: "standings", round: null, all: false, ...visit.kept };
  let isKeptAwake = false;

  const live = await LiveTournament.open(visit, {
    draw,
    top: () => (shown.all ? null : ROWS),
    rounds: () => shown.tab !== "standings",
    boards: (tournament) => othersTables(tournament).map(({ game }) => game),
    onRead(tournament) {
      const { you, speed, status } = tournament;
      noteTournament(tournament);
      if (speed === "daily" || status === "over") return;
      if (you?.game) goToGame(you.game);
      // A phone that sleeps between rounds would miss its game.
      if (you?.active && !isKeptAwake) stayAwake(visit.signal);
      isKeptAwake ||= Boolean(you?.active);
    },
  });
  const actions = organiserActions(live, visit.signal);
  const entryView = ownEntry(live, draw);

  /** @param {Partial<Shown>} difference */
  function change(difference) {
    shown = { ...shown, ...difference };
    visit.keep(shown);
    draw();
    live.refresh();
  }

  function draw() {
    const page = {
      live,
      organiser: live.isOrganiser ? actions : null,
      entryView,
      tables: othersTables(live.tournament),
      shown,
      rowsShown: shown.all ? Infinity : ROWS,
      change,
    };
    visit.draw(live.tournament.name, pageView(page));
  }

  live.show(live.tournament);
  // The form offers the player's name, which may have been changed or locked elsewhere.
  if (currentGuest() && !live.tournament.you) me().then(draw, ignoreRefusal);
}

/** To watch their own game here would count as being at its board.
 * @param {Tournament} tournament */
const othersTables = ({ playing, you }) =>
  playing.filter(({ game }) => game !== you?.game).slice(0, BOARDS);

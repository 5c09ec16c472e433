// What the organiser can do, and the buttons for it.

import { Refusal } from "../sdk/http.js";
import { confirm } from "../ui/confirm.js";
import { decide } from "../ui/decision.js";
import { counted } from "../ui/names.js";
import { action, toast } from "../ui/notices.js";
import { html, nothing } from "../vendor/lit-html.js";
import * as api from "./api.js";
import { askForPlaces } from "./places-dialog.js";

/** @import { Standing, Tournament, TournamentTable } from "../server/types.js" */
/** @import { LiveTournament } from "./live.js" */

/** @typedef {ReturnType<typeof organiserActions>} Organiser */

const RESULT_CHANGED = { code: "changed", detail: "This game’s result has just changed." };

/** @param {LiveTournament} live @param {AbortSignal} signal */
export function organiserActions(live, signal) {
  const { id } = live.tournament;
  const read = () => api.tournament(id, 0);

  /** @template State @param {Parameters<typeof decide<State, Tournament>>[1]} steps */
  async function settle(steps) {
    await decide(signal, steps);
    live.forgetRounds();
    await live.refresh();
  }

  /** @param {string} game */
  async function readTable(game) {
    const tables = (await api.rounds(id)).flatMap((round) => round.tables);
    return /** @type {TournamentTable} */ (tables.find((table) => table.game === game));
  }

  return {
    start: action(() =>
      settle({
        read,
        ask: (now) => now.status === "open" && agreesToStart(now, signal),
        send: () => api.act(id, "start"),
        wasDone: async () => (await read()).status !== "open",
      }),
    ),

    nextRound: action(() => live.act("next-round", { round: live.tournament.round })),

    end: action(() =>
      settle({
        read,
        ask: (now) => !isEnded(now) && confirm(ending(now), signal),
        send: () => api.act(id, "end"),
        wasDone: async () => isEnded(await read()),
      }),
    ),

    remove: action((/** @type {Standing} */ { player, entry, name }) =>
      settle({
        read,
        ask: (now) => confirm(removing(name, now), signal),
        send: () => api.remove(id, player ?? ""),
        wasDone: async () =>
          (await api.tournament(id, null)).standings.every(
            (row) => row.entry !== entry || row.absence === "removed",
          ),
      }),
    ),

    decideGame: action((/** @type {string} */ game) => {
      /** @type {number[] | null} */
      let places = null;
      /** @param {TournamentTable} before */
      const hasChanged = async (before) =>
        JSON.stringify(await readTable(game)) !== JSON.stringify(before);
      return settle({
        read: () => readTable(game),
        async ask(table) {
          places = await askForPlaces(table, live.variant, signal);
          return places !== null;
        },
        async send(table) {
          if (!(await hasChanged(table))) return api.setPlaces(id, game, places ?? []);
          // The players may have finished it while the question was open.
          toast(RESULT_CHANGED.detail);
          throw new Refusal(RESULT_CHANGED);
        },
        wasDone: hasChanged,
      });
    }),
  };
}

/** The button that starts the tournament or its next round, when there is one to start.
 * @param {Tournament} tournament @param {Organiser} organiser */
export function startButton(tournament, organiser) {
  const { status, round, format, players, tables_playing, waits_for } = tournament;
  const isBreak = format !== "arena" && !tables_playing && !isEnded(tournament);
  if (status !== "open" && !isBreak) return nothing;
  const isReady = status === "open" ? players >= 2 : waits_for !== "players";
  const start = status === "open" ? organiser.start : organiser.nextRound;
  return html`
    <button class="primary large" aria-disabled=${!isReady} @click=${() => isReady && start()}>
      ${status === "open" ? "Start" : `Start round ${round + 1}`}
    </button>`;
}

/** @param {Tournament} tournament */
export const isEnded = ({ status, is_ending }) => status === "over" || is_ending;

/** It asks only if starting now could cost someone a game.
 * @param {Tournament} tournament @param {AbortSignal} signal */
function agreesToStart({ players, online, format, speed }, signal) {
  const away = speed === "daily" || format === "arena" ? 0 : players - online;
  const risks = [
    away > 0 &&
      `Not here just now: ${counted(away, "player")}. Whoever does not come in time forfeits their game.`,
    format === "round_robin" && "Nobody can join a round robin after its start.",
  ].filter(Boolean);
  const question = `Start with ${counted(players, "player")}?`;
  const words = { question, consequence: risks.join(" "), yes: "Start", no: "Wait" };
  return !risks.length || confirm(words, signal);
}

/** @param {Tournament} tournament */
function ending({ status, tables_playing }) {
  if (status === "open") {
    const consequence = "It closes for everyone, and no game is played.";
    return { question: "Cancel this tournament?", consequence, yes: "Cancel it", no: "Keep it" };
  }
  const consequence = tables_playing
    ? "Nobody is paired again. The games in play still count, and then the standings are final."
    : "No more games are played, and the standings are final.";
  return { question: "End this tournament now?", consequence, yes: "End it", no: "Play on" };
}

/** @param {string} name @param {Tournament} tournament */
const removing = (name, { status }) => ({
  question: `Remove ${name}?`,
  consequence:
    status === "open"
      ? "They cannot join this tournament again."
      : "They are not paired again, and cannot come back. Their games so far still count.",
  yes: "Remove",
  no: "Cancel",
});

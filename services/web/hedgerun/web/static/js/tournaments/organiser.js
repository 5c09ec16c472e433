// What the organiser can do, and the buttons for it.

import { t } from "../language/words.js";
import { Refusal } from "../sdk/http.js";
import { confirm } from "../ui/confirm.js";
import { decide } from "../ui/decision.js";
import { action, toast } from "../ui/notices.js";
import { html, nothing } from "../vendor/lit-html.js";
import * as api from "./api.js";
import { askForPlaces } from "./places-dialog.js";

/** @import { Standing, Tournament, TournamentTable } from "../server/types.js" */
/** @import { LiveTournament } from "./live.js" */

/** @typedef {ReturnType<typeof organiserActions>} Organiser */

const RESULT_CHANGED = { code: "changed", detail: t("result-changed") };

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
      ${status === "open" ? t("start") : t("start-round", { number: round + 1 })}
    </button>`;
}

/** @param {Tournament} tournament */
export const isEnded = ({ status, is_ending }) => status === "over" || is_ending;

/** It asks only if starting now could cost someone a game.
 * @param {Tournament} tournament @param {AbortSignal} signal */
function agreesToStart({ players, online, format, speed }, signal) {
  const away = speed === "daily" || format === "arena" ? 0 : players - online;
  const risks = [
    away > 0 && t("start-some-away", { count: away }),
    format === "round_robin" && t("round-robin-closes"),
  ].filter(Boolean);
  const question = t("start-question", { count: players });
  const words = { question, consequence: risks.join(" "), yes: t("start"), no: t("wait") };
  return !risks.length || confirm(words, signal);
}

/** @param {Tournament} tournament */
function ending({ status, tables_playing }) {
  if (status === "open") {
    const consequence = t("cancel-tournament-consequence");
    return {
      question: t("cancel-this-tournament"),
      consequence,
      yes: t("cancel-it"),
      no: t("keep-it"),
    };
  }
  const consequence = tables_playing
    ? t("end-tournament-in-play")
    : t("end-tournament-consequence");
  return {
    question: t("end-this-tournament-now"),
    consequence,
    yes: t("end-it"),
    no: t("play-on"),
  };
}

/** @param {string} name @param {Tournament} tournament */
const removing = (name, { status }) => ({
  question: t("remove-name-question", { name }),
  consequence: status === "open" ? t("remove-entry-before") : t("remove-entry-after"),
  yes: t("remove"),
  no: t("cancel"),
});

// The engine's review of a game, followed while the server works on it.

import { t } from "../language/words.js";
import * as api from "../learning/api.js";
import { isPassing, Refusal } from "../sdk/http.js";
import { announce, wordsOf } from "../ui/notices.js";

/** @import { AnalysedPly, Analysis, Source } from "../server/types.js" */

const POLL_MS = 1_000; // a class that all wait for reviews must stay within one address's rates

export class Analyser {
  /** @type {Analysis | null} */
  analysis = null;
  /** @type {AnalysedPly[]} By ply, with a hole for each that is withheld. */
  plies = [];
  isWorking = false;
  /** Why the work has stopped short, if it has. */
  fault = "";
  #source;
  #signal;
  #onChange;

  /** @param {Source | {game: string}} source @param {AbortSignal} signal @param {() => void} onChange */
  constructor(source, signal, onChange) {
    this.#source = source;
    this.#signal = signal;
    this.#onChange = onChange;
  }

  /** Those near a live game of the reader's. */
  get withheld() {
    return this.analysis?.withheld ?? [];
  }

  get isDone() {
    return this.analysis?.status === "done";
  }

  /** The reader's own if they have one, and otherwise the costliest of anyone who did not win.
   * @param {number | null} you @param {number | null} winner @returns {AnalysedPly | undefined} */
  turningPoint(you, winner) {
    const points = (this.analysis?.turning_points ?? []).flatMap(
      (ply) => this.plies[ply ?? -1] ?? [],
    );
    const others = points.filter(({ seat }) => seat !== winner).toSorted((a, b) => b.loss - a.loss);
    return points.find(({ seat }) => seat === you && seat !== winner) ?? others[0];
  }

  async start() {
    if (this.isWorking) return;
    this.isWorking = true;
    this.fault = "";
    this.#onChange();
    try {
      await this.#follow(await api.startAnalysis(this.#source));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.fault = wordsOf(error);
    }
    this.isWorking = false;
    if (this.#signal.aborted) return;
    announce(this.fault || t("the-analysis-is-done"));
    this.#onChange();
  }

  /** @param {Analysis} analysis */
  #keep(analysis) {
    this.analysis = analysis;
    this.plies = [];
    for (const judged of analysis.plies) this.plies[judged.ply] = judged;
  }

  /** @param {Analysis} first */
  async #follow(first) {
    this.#keep(first);
    while (!this.isDone && !this.#signal.aborted) {
      this.#onChange();
      await new Promise((resolve) => setTimeout(resolve, POLL_MS));
      try {
        this.#keep(await api.analysis(first.id));
      } catch (error) {
        if (!isPassing(error)) throw error;
      }
    }
  }
}

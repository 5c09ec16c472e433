// One tournament, kept up to date while its screen is on show.

import { formatTime, onEachSecond, onWake } from "../browser/time.js";
import { t } from "../language/words.js";
import { variants } from "../server/api.js";
import { currentGuest, identify } from "../server/guest.js";
import { isRefusal } from "../server/http.js";
import { variantById } from "../ui/names.js";
import { ignoreRefusal, persist } from "../ui/notices.js";
import { html, nothing } from "../vendor/lit-html.js";
import * as api from "./api.js";
import { Boards } from "./boards.js";

/** @import { Visit } from "../router.js" */
/** @import { Round, Tournament, Variant } from "../server/types.js" */

const OVER_POLL_MS = 15_000; // only the organiser's corrections are still to come

/**
 * What a screen shows of it.
 * @typedef {object} Wants
 * @property {() => void} draw
 * @property {() => number | null} top How many rows. Null for all.
 * @property {(tournament: Tournament) => boolean} rounds
 * @property {(tournament: Tournament) => string[]} boards
 * @property {(tournament: Tournament) => void} [onRead]
 */

export class LiveTournament {
  /** @type {Round[] | null} */
  rounds = null;
  #roundsAreOf = "";
  #readAt = performance.now();
  #changes = 0;
  #timer = 0;
  #hangUp = new AbortController();
  #player = currentGuest()?.id;
  #visit;
  #wants;

  /** @param {Visit} visit @param {Wants} wants */
  static async open(visit, wants) {
    const [all, first] = await persist(visit.signal, () =>
      Promise.all([variants(), identify().then(() => api.tournament(visit.key, wants.top()))]),
    );
    return new LiveTournament(visit, wants, first, variantById(all, first.variant));
  }

  /** @param {Visit} visit @param {Wants} wants @param {Tournament} first @param {Variant} variant */
  constructor(visit, wants, first, variant) {
    this.#visit = visit;
    this.#wants = wants;
    this.tournament = first;
    this.variant = variant;
    this.boards = this.#connect();
    onEachSecond(() => this.#leftMs(), visit.signal, wants.draw);
    onWake(visit.signal, () => this.refresh());
  }

  get isOrganiser() {
    const { organiser } = this.tournament;
    return organiser !== null && organiser.id === currentGuest()?.id;
  }

  /** The time until the start, the next round or an arena's end. */
  get countdown() {
    const leftMs = this.#leftMs();
    if (leftMs === null) return nothing;
    const label = this.tournament.ends_in_ms ? t("countdown-end") : t("starts-in");
    return html`
      <p class="countdown"><span>${label}</span><b role="timer">${formatTime(leftMs)}</b></p>`;
  }

  /** @param {Parameters<typeof api.act>[1]} act @param {object} [body] */
  async act(act, body) {
    await api.act(this.tournament.id, act, body).finally(() => this.refresh());
  }

  /** Read it again, unless a newer word of it overtakes the answer. */
  async refresh() {
    const before = ++this.#changes;
    const latest = await api.tournament(this.tournament.id, this.#wants.top()).catch((error) => {
      ignoreRefusal(error);
      if (isRefusal(error, "unknown_tournament")) this.#visit.fail(error);
    });
    if (before !== this.#changes) return;
    if (latest) this.show(latest);
    else this.#pollLater();
  }

  /** @param {Tournament} latest As the server has just told of it. */
  show(latest) {
    if (this.#visit.signal.aborted) return;
    this.tournament = latest;
    this.#readAt = performance.now();
    if (this.#player !== currentGuest()?.id) this.boards = this.#connect();
    this.boards.watchOnly(this.#wants.boards(latest));
    this.#pollLater();
    this.#wants.draw();
    this.#wants.onRead?.(latest);
    if (this.#wants.rounds(latest)) this.#followRounds().catch(ignoreRefusal);
  }

  /** They can be long, so they are read only after a change that may be in them. */
  async #followRounds() {
    const { id, round, tables_playing, playing, standings } = this.tournament;
    const state = JSON.stringify([
      [round, tables_playing, playing.map(({ game }) => game)],
      standings.map(({ name, points, games }) => [name, points, games]),
    ]);
    if (state === this.#roundsAreOf) return;
    const before = this.#changes;
    const rounds = await api.rounds(id);
    if (this.rounds && before !== this.#changes) return;
    [this.rounds, this.#roundsAreOf] = [rounds, state];
    this.#wants.draw();
  }

  /** A correction need not change any row that is on show. */
  forgetRounds() {
    this.#roundsAreOf = "";
  }

  /** A visitor becomes a player by joining. Only a socket of that player makes them present. */
  #connect() {
    this.#hangUp.abort();
    this.#hangUp = new AbortController();
    this.#player = currentGuest()?.id;
    const signal = AbortSignal.any([this.#visit.signal, this.#hangUp.signal]);
    return new Boards(signal, this.#wants.draw);
  }

  #pollLater() {
    const { status, poll_ms } = this.tournament;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(
      () => this.#visit.signal.aborted || document.hidden || this.refresh(),
      status === "over" ? OVER_POLL_MS : poll_ms,
    );
  }

  #leftMs() {
    const { starts_in_ms, next_round_in_ms, ends_in_ms, is_ending } = this.tournament;
    const ms = starts_in_ms || next_round_in_ms || ends_in_ms;
    return ms && !is_ending ? ms - (performance.now() - this.#readAt) : null;
  }
}

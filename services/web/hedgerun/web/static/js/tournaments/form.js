// The form for a new tournament. Only its name has no default.

import { load, save } from "../browser/storage.js";
import { rich, t } from "../language/words.js";
import { mostAlike } from "../lobby/choice.js";
import { variantFields } from "../lobby/panel.js";
import { variants } from "../server/api.js";
import { identify } from "../server/guest.js";
import { clockField, clockOptions, describeTime } from "../ui/clock-choice.js";
import { submitted, typedText } from "../ui/element.js";
import { choiceField, FieldFault, isAboutAName, switchField } from "../ui/fields.js";
import { variantById } from "../ui/names.js";
import { action } from "../ui/notices.js";
import { html, nothing } from "../vendor/lit-html.js";
import * as api from "./api.js";
import { longestGameSeconds, longestRoundsSeconds } from "./longest.js";
import { formatName } from "./summary.js";
import { describeLength, formatRule } from "./words.js";

/** @import { Visit } from "../router.js" */
/** @import { Variant } from "../server/types.js" */

// With these, the longest tournament fits a lesson of 45 minutes.
const DEFAULT = {
  format: "swiss",
  variant: "wallrush-2",
  wish: {},
  clock: "300+0",
  rounds: 4,
  minutes: 30,
  breakSeconds: /** @type {number | null} */ (30),
  noShowSeconds: /** @type {number | null} */ (null),
  rated: false,
};
/** A bank that never grows is the only clock that keeps a round short for certain. */
const FIXED_CLOCKS = { "clocks-fixed": ["120+0", "180+0", "300+0", "600+0"] };
const ROUNDS = Array.from({ length: 30 }, (_, index) => index + 1);
const MINUTES = [5, 10, 15, 20, 30, 45, 60, 90, 120, 180];
const BREAKS = [null, 0, 10, 30, 60, 120, 300, 600];
const NO_SHOWS = [null, 20, 30, 120, 300];
const DAILY_SECONDS = 3_600;

/** @param {Visit} visit */
export async function newTournamentScreen(visit) {
  const [all] = await Promise.all([variants(), identify()]);
  // Whether names are public is chosen anew each time.
  let choice = { ...DEFAULT, ...load("tournamentPlan", {}), listed: false };
  const nameFault = new FieldFault(draw, isAboutAName);
  const timeFault = new FieldFault(draw, ({ cause }) => cause === "start_out_of_range");

  const offered = () =>
    all.filter(({ players }) => players === 2 || choice.format !== "round_robin");
  const variant = () => mostAlike(offered(), variantById(all, choice.variant), () => true);
  const canBeRated = () => choice.listed && variant().players === 2;
  const isDaily = () => (clockOptions(choice.clock).turn_seconds ?? 0) >= DAILY_SECONDS;

  /** @param {string} name @param {string} start In the device's time zone, or empty. */
  const plan = (name, start) => ({
    name,
    format: choice.format,
    variant: variant().id,
    ...clockOptions(choice.clock),
    ...(choice.format === "swiss" && { rounds: choice.rounds }),
    ...(choice.format === "arena"
      ? { minutes: choice.minutes }
      : { break_seconds: choice.breakSeconds }),
    no_show_seconds: isDaily() ? null : choice.noShowSeconds,
    listed: choice.listed,
    rated: canBeRated() && choice.rated,
    starts_at: start ? new Date(start).toISOString() : null,
  });

  const create = action((/** @type {object} */ planned) =>
    nameFault.catching(() =>
      timeFault.catching(async () => visit.redirect(`/t/${(await api.create(planned)).id}`)),
    ),
  );

  /** @param {Partial<typeof choice>} difference */
  function change(difference) {
    choice = { ...choice, ...difference };
    save("tournamentPlan", choice);
    draw();
  }

  function lengthField() {
    const { format, rounds, minutes } = choice;
    if (format === "round_robin") return nothing;
    return format === "swiss"
      ? selectField(t("rounds"), ROUNDS, rounds, String, (rounds) => change({ rounds }))
      : selectField(
          t("length"),
          MINUTES,
          minutes,
          (it) => describeLength(it * 60),
          (minutes) => change({ minutes }),
        );
  }

  function moreFields() {
    /** @param {"listed" | "rated"} key @param {string} label */
    const tick = (key, label) =>
      switchField(label, {
        isOn: () => choice[key],
        toggle: () => change({ [key]: !choice[key] }),
      });
    const breakField = selectField(
      t("break"),
      BREAKS,
      choice.breakSeconds,
      describeBreak,
      (breakSeconds) => change({ breakSeconds }),
    );
    const noShowField = selectField(
      t("no-show-limit"),
      NO_SHOWS,
      choice.noShowSeconds,
      describeNoShow,
      (noShowSeconds) => change({ noShowSeconds }),
    );
    return html`
      ${choice.format === "arena" ? nothing : breakField} ${isDaily() ? nothing : noShowField}
      <label class="field"><span>${t("start-at")}</span><input type="datetime-local" name="start" max="9999-12-31T23:59"></label>
      ${timeFault.view}
      <p class="quiet small">${t("plan-start-about")}</p>
      <div class="row ticks">
        ${tick("listed", t("list-in-the-lobby"))} ${canBeRated() ? tick("rated", t("rated")) : nothing}
      </div>`;
  }

  function draw() {
    const formatField = choiceField({
      legend: t("format"),
      options: ["swiss", "round_robin", "arena"],
      chosen: choice.format,
      label: formatName,
      choose: (format) => change({ format }),
    });
    const game = { variants: offered(), choice: { ...choice, variant: variant().id }, change };
    const clock = clockField({
      variant: variant(),
      chosen: choice.clock,
      choose: (clock) => change({ clock }),
      needsClock: true,
      first: FIXED_CLOCKS,
    });
    visit.draw(
      t("new-tournament"),
      html`
        <form class="card sheet plan" @submit=${submitted((field) => create(plan(field("name"), field("start"))))}>
          <h1>${t("new-tournament")}</h1>
          <label class="field">
            <span>${t("name")}</span>
            <input name="name" placeholder=${t("plan-example-name")} required autocomplete="off" dir="auto">
          </label>
          ${nameFault.view} ${formatField}
          <p class="quiet small">${formatRule(choice.format)}</p>
          ${lengthField()} ${variantFields(game, t("at-a-table"))} ${clock}
          <details><summary>${t("plan-more")}</summary><div class="stack">${moreFields()}</div></details>
          <p class="length" role="status">${lengthOf(choice, variant())}</p>
          <button class="primary large">${t("create")}</button>
          <p class="quiet small">
            ${choice.listed ? t("plan-is-listed") : t("tournament-is-private")}
          </p>
        </form>`,
    );
  }

  draw();
}

/** @param {typeof DEFAULT} choice @param {Variant} variant */
function lengthOf({ format, clock, rounds, minutes, breakSeconds }, variant) {
  const game = longestGameSeconds(variant, clock);
  /** @param {number} count */
  const lengthOfRounds = (count) => describeLength(longestRoundsSeconds(count, game, breakSeconds));
  if (format === "arena") return rich("lasts-arena", { time: describeLength(minutes * 60 + game) });
  const length =
    format === "swiss"
      ? rich("lasts-at-most", { time: lengthOfRounds(rounds) })
      : rich("lasts-round-robin", { six: lengthOfRounds(5), ten: lengthOfRounds(9) });
  return [length, breakSeconds === null ? ` ${t("lasts-plus-breaks")}` : ""];
}

/** @param {number | null} seconds */
function describeBreak(seconds) {
  if (seconds === null) return t("break-until-told");
  return seconds ? describeTime(seconds) : t("break-none");
}

/** @param {number | null} seconds Null leaves it to the server. */
const describeNoShow = (seconds) => t("no-show-after", { time: describeTime(seconds ?? 60) });

/**
 * @template T
 * @param {string} caption @param {T[]} options @param {T} chosen
 * @param {(option: T) => string} label @param {(option: T) => void} choose
 */
const selectField = (caption, options, chosen, label, choose) => html`
  <label class="field">
    <span>${caption}</span>
    <select @change=${(/** @type {Event} */ event) => choose(options[Number(typedText(event))])}>
      ${options.map((one, index) => html`<option value=${index} .selected=${one === chosen}>${label(one)}</option>`)}
    </select>
  </label>`;

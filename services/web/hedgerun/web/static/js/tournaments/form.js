// The form for a new tournament. Only its name has no default.

import { load, save } from "../browser/storage.js";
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
import { FORMATS } from "./summary.js";
import { describeLength, FORMAT_RULES } from "./words.js";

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
const FIXED_CLOCKS = { "Fixed length": ["120+0", "180+0", "300+0", "600+0"] };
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
  const timeFault = new FieldFault(draw, ({ message }) => message.startsWith("starts_at"));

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
      ? selectField("Rounds", ROUNDS, rounds, String, (rounds) => change({ rounds }))
      : selectField(
          "Length",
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
      "Break",
      BREAKS,
      choice.breakSeconds,
      describeBreak,
      (breakSeconds) => change({ breakSeconds }),
    );
    const noShowField = selectField(
      "No-show",
      NO_SHOWS,
      choice.noShowSeconds,
      describeNoShow,
      (noShowSeconds) => change({ noShowSeconds }),
    );
    return html`
      ${choice.format === "arena" ? nothing : breakField} ${isDaily() ? nothing : noShowField}
      <label class="field"><span>Start at</span><input type="datetime-local" name="start" max="9999-12-31T23:59"></label>
      ${timeFault.view}
      <p class="quiet small">With no start time, it starts when you say. A no-show forfeits the game, and is paused.</p>
      <div class="row ticks">
        ${tick("listed", "List in the lobby")} ${canBeRated() ? tick("rated", "Rated") : nothing}
      </div>`;
  }

  function draw() {
    const formatField = choiceField({
      legend: "Format",
      options: Object.keys(FORMATS),
      chosen: choice.format,
      label: (format) => FORMATS[format],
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
      "New tournament",
      html`
        <form class="card sheet plan" @submit=${submitted((field) => create(plan(field("name"), field("start"))))}>
          <h1>New tournament</h1>
          <label class="field">
            <span>Name</span>
            <input name="name" placeholder="Friday club" required autocomplete="off" dir="auto">
          </label>
          ${nameFault.view} ${formatField}
          <p class="quiet small">${FORMAT_RULES[choice.format]}</p>
          ${lengthField()} ${variantFields(game, "At a table")} ${clock}
          <details><summary>Breaks, start time and listing</summary><div class="stack">${moreFields()}</div></details>
          <p class="length" role="status">${lengthOf(choice, variant())}</p>
          <button class="primary large">Create</button>
          <p class="quiet small">
            ${choice.listed ? "Anyone can find it and join it. All names in it are public." : "Only people with its link or code can see it."}
          </p>
        </form>`,
    );
  }

  draw();
}

/** @param {typeof DEFAULT} choice @param {Variant} variant */
function lengthOf({ format, clock, rounds, minutes, breakSeconds }, variant) {
  const game = longestGameSeconds(variant, clock);
  /** @param {number} seconds */
  const bold = (seconds) => html`<b>${describeLength(seconds)}</b>`;
  /** @param {number} count */
  const lengthOfRounds = (count) => bold(longestRoundsSeconds(count, game, breakSeconds));
  if (format === "arena")
    return html`With its last games, it lasts at most ${bold(minutes * 60 + game)}.`;
  const breaks = breakSeconds === null ? " Your breaks add to that." : "";
  return format === "swiss"
    ? html`It lasts at most ${lengthOfRounds(rounds)}.${breaks}`
    : html`It lasts at most ${lengthOfRounds(5)} with 6 players, and ${lengthOfRounds(9)} with 10.${breaks}`;
}

/** @param {number | null} seconds */
function describeBreak(seconds) {
  if (seconds === null) return "Until I go on";
  return seconds ? describeTime(seconds) : "None";
}

/** @param {number | null} seconds Null leaves it to the server. */
const describeNoShow = (seconds) => `After ${describeTime(seconds ?? 60)}`;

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

// Play from here: a new game that starts at the position on show.

import { rememberedChoice } from "../lobby/choice.js";
import { createGame, variants } from "../server/api.js";
import { openDialog } from "../ui/dialog.js";
import { submitted } from "../ui/element.js";
import { choiceField, colourField } from "../ui/fields.js";
import { capitalised, LEVELS, MODES } from "../ui/names.js";
import { action, wordsOf } from "../ui/notices.js";
import { html, render } from "../vendor/lit-html.js";

/** @import { Visit } from "../router.js" */
/** @import { Level, Position, Source, Variant } from "../server/types.js" */

/**
 * @param {Visit} visit @param {Variant} variant @param {Source} source @param {Position} position
 * @param {{seat: number | null, level?: Level | null, names: string[]}} before As in the game
 *   under review.
 */
export async function askToPlayFrom(visit, variant, source, position, before) {
  const standing = variant.seats.map((_, seat) => seat).filter((seat) => position.pawns[seat]);
  const choice = {
    mode: /** @type {"computer" | "device"} */ ("computer"),
    level: before.level ?? rememberedChoice(await variants()).level,
    seat: standing.find((seat) => seat === before.seat) ?? position.turn ?? 0,
  };
  /** @type {HTMLDialogElement} */
  let dialog;
  let fault = "";

  /** @param {Partial<typeof choice>} difference */
  function change(difference) {
    Object.assign(choice, difference);
    draw();
  }

  const start = action(async () => {
    const setup = choice.mode === "computer" ? choice : { mode: choice.mode, names: before.names };
    try {
      visit.go(`/g/${(await createGame({ ...source, ...setup, clock: false })).id}`);
    } catch (error) {
      fault = wordsOf(error);
      draw();
    }
  });

  function draw() {
    const { mode, level, seat } = choice;
    const modeField = choiceField({
      legend: "Against",
      options: /** @type {const} */ (["computer", "device"]),
      chosen: mode,
      label: (mode) => MODES[mode],
      choose: (mode) => change({ mode }),
    });
    const computerFields = [
      choiceField({
        legend: "Level",
        options: LEVELS,
        chosen: level,
        label: capitalised,
        choose: (level) => change({ level }),
      }),
      colourField(variant, standing, seat, (seat) => change({ seat })),
    ];
    render(
      html`
        <form class="stack" @submit=${submitted(start)}>
          <h2>Play from here</h2>
          ${modeField} ${mode === "computer" ? computerFields : null}
          <p class="fault" role="alert">${fault}</p>
          <div class="row">
            <button type="button" @click=${() => dialog.close()}>Cancel</button>
            <button class="primary" autofocus>Play</button>
          </div>
        </form>`,
      dialog,
    );
  }

  if (visit.signal.aborted) return;
  /** @param {HTMLDialogElement} opened */
  function fill(opened) {
    dialog = opened;
    draw();
  }
  openDialog("Play from here", "", fill, visit.signal);
}

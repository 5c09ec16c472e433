// Play from here: a new game that starts at the position on show.

import { t } from "../language/words.js";
import { rememberedChoice } from "../lobby/choice.js";
import { beginGame } from "../offline/games.js";
import { createGame, variants } from "../server/api.js";
import { isRefusal } from "../server/http.js";
import { isAway, isUp } from "../server/reach.js";
import { openDialog } from "../ui/dialog.js";
import { submitted } from "../ui/element.js";
import { choiceField, colourField } from "../ui/fields.js";
import { LEVELS, levelName, modeName } from "../ui/names.js";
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
      if (
        choice.mode === "device" &&
        isRefusal(error, "unreachable") &&
        (isAway() || !(await isUp()))
      ) {
        return visit.go(beginGame({ ...source, names: before.names }));
      }
      fault = wordsOf(error);
      draw();
    }
  });

  function draw() {
    const { mode, level, seat } = choice;
    const modeField = choiceField({
      legend: t("against-whom"),
      options: /** @type {const} */ (["computer", "device"]),
      chosen: mode,
      label: modeName,
      choose: (mode) => change({ mode }),
    });
    const computerFields = [
      choiceField({
        legend: t("level"),
        options: LEVELS,
        chosen: level,
        label: levelName,
        choose: (level) => change({ level }),
      }),
      colourField(variant, standing, seat, (seat) => change({ seat })),
    ];
    render(
      html`
        <form class="stack" @submit=${submitted(start)}>
          <h2>${t("play-from-here")}</h2>
          ${modeField} ${mode === "computer" ? computerFields : null}
          <p class="fault" role="alert">${fault}</p>
          <div class="row">
            <button type="button" @click=${() => dialog.close()}>${t("cancel")}</button>
            <button class="primary" autofocus>${t("play-now")}</button>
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
  openDialog(t("play-from-here"), "", fill, visit.signal);
}

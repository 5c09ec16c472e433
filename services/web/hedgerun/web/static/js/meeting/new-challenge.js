// The form for a challenge: to the player that `?to=` names, by a link, or in the lobby.

import { load, save } from "../browser/storage.js";
import { rich, t } from "../language/words.js";
import { profile } from "../players/api.js";
import { variants } from "../server/api.js";
import { identify } from "../server/guest.js";
import { useTypedName } from "../server/name.js";
import { clockField, clockOptions } from "../ui/clock-choice.js";
import { submitted } from "../ui/element.js";
import { choiceField, FieldFault, isAboutAName, nameField } from "../ui/fields.js";
import { familyOf, nameOf, variantById } from "../ui/names.js";
import { action } from "../ui/notices.js";
import { html, nothing } from "../vendor/lit-html.js";
import { justMade, make } from "./answers.js";
import { publicity } from "./words.js";

/** @import { Visit } from "../router.js" */

const DEFAULT = { variant: "wallrush-2", listed: true, rated: true, clock: "standard" };

/** @param {Visit} visit */
export async function newChallengeScreen(visit) {
  const id = new URLSearchParams(location.search).get("to");
  const [all, to] = await Promise.all([
    variants(),
    id ? profile(encodeURIComponent(id)) : null,
    identify(),
  ]);
  const duels = all.filter(({ players }) => players === 2);
  let choice = { ...DEFAULT, ...load("challenge", {}) };
  if (to?.program) choice.variant = DEFAULT.variant; // which nearly every engine plays
  const nameFault = new FieldFault(draw, isAboutAName);

  const hasClock = () => clockOptions(choice.clock).clock;
  const offer = () => ({
    variant: choice.variant,
    to: to?.id,
    listed: !to && choice.listed,
    rated: hasClock() && choice.rated,
    ...clockOptions(choice.clock),
  });

  const send = action(() =>
    nameFault.catching(async () => {
      await useTypedName();
      const made = await make(offer());
      justMade.add(made.id);
      visit.redirect(`/c/${made.id}`);
    }),
  );

  /** @param {Partial<typeof DEFAULT>} difference */
  function change(difference) {
    choice = { ...choice, ...difference };
    save("challenge", choice);
    draw();
  }

  function draw() {
    const variant = variantById(duels, choice.variant);
    const whoField = choiceField({
      legend: t("who"),
      options: [true, false],
      chosen: choice.listed,
      label: (listed) => (listed ? t("the-lobby") : t("by-link")),
      choose: (listed) => change({ listed }),
    });
    const gameField = choiceField({
      legend: t("game"),
      options: duels,
      chosen: variant,
      label: familyOf,
      choose: ({ id }) => change({ variant: id }),
    });
    const ratedField = choiceField({
      legend: t("rating"),
      options: hasClock() ? [true, false] : [false],
      chosen: offer().rated,
      label: (rated) =>
        rated ? t("rated") : hasClock() ? t("not-rated") : t("not-rated-no-clock"),
      choose: (rated) => change({ rated }),
    });
    const call = to
      ? t("send-the-challenge")
      : choice.listed
        ? t("post-in-the-lobby")
        : t("get-a-link");
    visit.draw(
      t("make-a-challenge"),
      html`
        <form class="card sheet" @submit=${submitted(() => send())}>
          <h1>${to ? rich("challenge-name", { name: nameOf(to) }) : t("make-a-challenge")}</h1>
          ${to && !to.online ? html`<p class="quiet small">${t("challenge-offline-player")}</p>` : nothing}
          ${to?.program ? html`<p class="quiet small">${t("challenge-program")}</p>` : nothing}
          ${to ? nothing : whoField} ${gameField}
          ${clockField({ variant, chosen: choice.clock, choose: (clock) => change({ clock }) })}
          ${ratedField}
          ${nameField()} ${nameFault.view}
          <button class="primary large">${call}</button>
          <p class="quiet small">${publicity(offer()) || t("game-is-private")}</p>
        </form>`,
    );
  }

  draw();
}

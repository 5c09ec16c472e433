// The first screen: choose a way to play, and start.

import { Layout } from "../board/layout.js";
import { boardView } from "../board/view.js";
import { address } from "../browser/address.js";
import { tutorialOffer } from "../browser/switches.js";
import { lobbyCard } from "../meeting/lobby.js";
import { codeForm } from "../online/join.js";
import { agreesToGiveUp, findOpenRoom, followCalls } from "../online/own-room.js";
import { dailyCard } from "../puzzles/daily.js";
import * as api from "../server/api.js";
import { currentGuest, identify } from "../server/guest.js";
import { useTypedName } from "../server/name.js";
import { clockOptions } from "../ui/clock-choice.js";
import { confirm } from "../ui/confirm.js";
import { FieldFault, isAboutAName } from "../ui/fields.js";
import { icon } from "../ui/icons.js";
import { capitalised, variantById } from "../ui/names.js";
import { action, ignoreRefusal } from "../ui/notices.js";
import { CONTACT_LINK } from "../ui/site.js";
import { html, nothing } from "../vendor/lit-html.js";
import {
  chosenClock,
  chosenSeat,
  linkedChoice,
  remember,
  rememberedChoice,
  USUAL_OPTIONS,
} from "./choice.js";
import { clockRule, helpView } from "./help.js";
import { panelView } from "./panel.js";

/** @import { Visit } from "../router.js" */
/** @import { Variant } from "../server/types.js" */
/** @import { Choice } from "./choice.js" */

/** A few walls that fit every board, so that the picture looks like a game. */
const SAMPLE_WALLS = ["d3h", "f3v", "b5v", "c7h", "f7h", "g5v"];

const DAILY_TURN_SECONDS = 3_600;

const MORE_LINKS = html`
  <nav class="row" aria-label="More">
    <a class="button" href=${address("/t")}>Tournaments</a>
    <a class="button" href=${address("/live")}>Watch</a>
    <a class="button" href=${address("/learn")}>Tutorial</a>
    <a class="button" href=${address("/strategy")}>Strategy</a>
    ${CONTACT_LINK}
  </nav>`;

const SECOND_GAME = {
  question: "Play two games at once?",
  consequence: "You are still in a game with other people, and it goes on meanwhile.",
  yes: "Find a match",
  no: "Cancel",
};

/** @param {Visit} visit */
export async function lobbyScreen(visit) {
  const variants = await api.variants();
  let choice = rememberedChoice(variants);
  /** @type {unknown} */
  let liveGames = nothing;

  const nameFault = new FieldFault(draw, isAboutAName);
  const codeBox = codeForm(visit, draw);
  const openGames = lobbyCard(visit, variants, draw);
  const dailyPuzzle = dailyCard(variants, draw);

  /** @type {(options?: Partial<Choice>) => Promise<void>} */
  const start = action((options) =>
    nameFault.catching(async () => {
      if (choice.mode !== "device") await useTypedName();
      await begin(visit, { ...choice, ...options }, variantById(variants, choice.variant));
    }),
  );

  const followLink = action(async () => {
    const query = new URLSearchParams(location.search);
    // Neither a reload nor a restored tab may start a game or join the queue by itself.
    history.replaceState(history.state, "", address("/"));
    const asked = linkedChoice(query, variants);
    change(asked);
    if (asked.mode) await start(USUAL_OPTIONS);
  });

  /** @param {Partial<Choice>} difference */
  function change(difference) {
    choice = { ...choice, ...difference };
    remember(choice);
    draw();
  }

  function draw() {
    const variant = variantById(variants, choice.variant);
    const pawns = variant.seats.map((seat) => seat.start);
    const layout = new Layout(variant.size);
    visit.draw(
      "",
      html`
        <div class="lobby">
          <div class="pitch">
            <h1>Race to the goal. <span>Wall off the rest.</span></h1>
            ${openGames.summary()} ${tutorialOfferView(draw)} ${liveGames}
          </div>
          ${panelView({ variants, choice, change, start, nameFault })}
          ${dailyPuzzle()} ${openGames.view()}
          <div class="code-box stack">${codeBox()} ${MORE_LINKS}</div>
          <div class="showcase">${boardView({ variant, layout, pawns, walls: SAMPLE_WALLS })}</div>
          ${helpView(variant, clockRule("the standard", variant, choice))}
        </div>`,
    );
  }

  if (visit.signal.aborted) return;
  draw();
  if (location.search) await followLink();
  if (visit.signal.aborted || !(await identify().catch(ignoreRefusal))) return;
  followCalls(); // the cookie may just have told who this is
  const { followLiveGames } = await import("./live-games.js");
  await followLiveGames(visit.signal, variants, (view) => {
    liveGames = view;
    draw();
  });
}

/** @param {Visit} visit @param {Choice} choice @param {Variant} variant */
async function begin(visit, choice, variant) {
  const { mode, level, names, hostPlays, listed, hints } = choice;
  const { signal } = visit;
  const setup = { variant: variant.id, ...clockOptions(chosenClock(choice, variant)) };
  if (mode === "quick") {
    const [games, room] = await Promise.all([api.liveGames(), findOpenRoom()]);
    const isPlaying = games.some(
      (game) => ["room", "challenge", "tournament"].includes(game.mode) && game.speed !== "daily",
    );
    if (signal.aborted || (isPlaying && !(await confirm(SECOND_GAME, signal)))) return;
    if (!(await agreesToGiveUp(room, signal))) return;
    visit.open(async (next) =>
      (await import("../online/queue.js")).queueScreen(next, variant, choice.peopleOnly),
    );
  } else if (mode === "room") {
    const isDaily = (setup.turn_seconds ?? 0) >= DAILY_TURN_SECONDS;
    if (!isDaily && !(await agreesToGiveUp(await findOpenRoom(), signal))) return;
    // Busy computers refuse a named level, and friends may need no computer at all.
    const computers = level === "normal" ? {} : { level };
    const room = await api.openRoom({
      ...setup,
      ...computers,
      host_plays: hostPlays,
      listed,
      hints,
    });
    visit.go(`/r/${room.code}`);
  } else {
    const named = variant.seats.map(
      ({ colour }, seat) => names[seat]?.trim() || capitalised(colour),
    );
    const options =
      mode === "device" ? { names: named } : { level, seat: chosenSeat(choice, variant) };
    visit.go(`/g/${(await api.createGame({ ...setup, mode, ...options })).id}`);
  }
}

/** For a browser that has never played, until it is taken up or turned down.
 * @param {() => void} draw */
function tutorialOfferView(draw) {
  if (currentGuest() || !tutorialOffer.isOn()) return nothing;
  function decline() {
    tutorialOffer.toggle();
    draw();
  }
  return html`
    <div class="row">
      <a class="button resume" href=${address("/learn")}>New? Learn in 2 minutes</a>
      <button class="square plain" aria-label="No, thanks" @click=${decline}>${icon("cross")}</button>
    </div>`;
}

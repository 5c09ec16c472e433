// The first screen: choose a way to play, and start.

import { Layout } from "../board/layout.js";
import { boardView } from "../board/view.js";
import { address } from "../browser/address.js";
import { load } from "../browser/storage.js";
import { tutorialOffer } from "../browser/switches.js";
import { rich, t, withAllWords } from "../language/words.js";
import { lobbyCard } from "../meeting/lobby.js";
import { codeForm } from "../online/join.js";
import { followCalls } from "../online/own-room.js";
import { dailyCard } from "../puzzles/daily.js";
import * as api from "../server/api.js";
import { currentGuest, identify } from "../server/guest.js";
import { isAway, onReach } from "../server/reach.js";
import { loadStyles } from "../ui/element.js";
import { FieldFault, isAboutAName } from "../ui/fields.js";
import { icon } from "../ui/icons.js";
import { variantById } from "../ui/names.js";
import { action, ignoreRefusal } from "../ui/notices.js";
import { CONTACT_LINK } from "../ui/site.js";
import { html, nothing } from "../vendor/lit-html.js";
import { linkedChoice, remember, rememberedChoice, USUAL_OPTIONS } from "./choice.js";
import { clockRule, helpView } from "./help.js";
import { panelView } from "./panel.js";

/** @import { Visit } from "../router.js" */

/** @import { Choice } from "./choice.js" */

/** A few walls that fit every board, so that the picture looks like a game. */
const SAMPLE_WALLS = ["d3h", "f3v", "b5v", "c7h", "f7h", "g5v"];

const MORE_LINKS = html`
  <nav class="row" aria-label=${t("more")}>
    <a class="button" href=${address("/t")}>${t("tournaments")}</a>
    <a class="button" href=${address("/live")}>${t("watch")}</a>
    <a class="button" href=${address("/learn")}>${t("tutorial")}</a>
    <a class="button" href=${address("/strategy")}>${t("strategy")}</a>
    ${CONTACT_LINK}
  </nav>`;

/** @param {Visit} visit */
export async function lobbyScreen(visit) {
  const variants = await api.variants();
  let choice = rememberedChoice(variants);
  /** @type {unknown} */
  let liveGames = nothing;
  /** @type {unknown} */
  let localGames = nothing;
  let followsGames = false;

  const nameFault = new FieldFault(draw, isAboutAName);
  const codeBox = codeForm(visit, draw);
  const openGames = lobbyCard(visit, variants, draw);
  const dailyPuzzle = dailyCard(visit.signal, variants, draw);

  /** @type {(options?: Partial<Choice>) => Promise<void>} */
  const start = action((options) =>
    nameFault.catching(async () => {
      const { begin } = await withAllWords(() => import("./start.js"));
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
            <h1>${rich("pitch")}</h1>
            ${isAway() ? html`<p class="caution">${t("offline-about")}</p>` : openGames.summary()}
            ${tutorialOfferView(draw)} ${liveGames} ${localGames}
          </div>
          ${panelView({ variants, choice, change, start, nameFault })}
          ${dailyPuzzle()} ${openGames.view()}
          <div class="code-box stack">${codeBox()} ${MORE_LINKS}</div>
          <div class="showcase">${boardView({ variant, layout, pawns, walls: SAMPLE_WALLS })}</div>
          ${helpView(variant, clockRule("standard", variant, choice))}
        </div>`,
    );
  }

  async function showLiveGames() {
    const guest = await identify().catch(ignoreRefusal);
    if (!guest || followsGames || visit.signal.aborted) return;
    followsGames = true;
    followCalls(); // the cookie may just have told who this is
    const { followLiveGames } = await withAllWords(() => import("./live-games.js"));
    await followLiveGames(visit.signal, variants, (view) => {
      liveGames = view;
      draw();
    });
  }

  async function showLocalGames() {
    if (!load("localGames", []).length) return;
    const [list] = await withAllWords(() =>
      Promise.all([import("../offline/list.js"), loadStyles("players")]),
    );
    localGames = list.localGamesView(variants);
    draw();
  }

  if (visit.signal.aborted) return;
  draw();
  onReach(() => {
    draw();
    if (!isAway()) showLiveGames();
  }, visit.signal);
  if (location.search) await followLink();
  if (!visit.signal.aborted) await Promise.all([showLiveGames(), showLocalGames()]);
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
      <a class="button resume" href=${address("/learn")}>${t("tutorial-offer")}</a>
      <button class="square plain" aria-label=${t("no-thanks")} @click=${decline}>${icon("cross")}</button>
    </div>`;
}

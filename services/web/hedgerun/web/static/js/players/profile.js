// The player's own screen: games and ratings, and beside them the name, devices and data.

import { devices } from "../account/api.js";
import { codeForm } from "../account/code-form.js";
import { deviceCards } from "../account/devices.js";
import { ownDataCard } from "../account/own-data.js";
import { address } from "../browser/address.js";
import { every, onWake } from "../browser/time.js";
import { rich, t } from "../language/words.js";
import { liveRows } from "../lobby/live-games.js";
import { peopleCard } from "../people/lists.js";
import { pushCard } from "../push/views.js";
import * as api from "../server/api.js";
import { currentName, isNameLocked } from "../server/guest.js";
import { onMessage } from "../server/messages.js";
import { rename } from "../server/name.js";
import { ownList } from "../tournaments/lists.js";
import { isDeciding } from "../ui/decision.js";
import { submitted } from "../ui/element.js";
import { FieldFault, LOCKED_NAME } from "../ui/fields.js";
import { nameOf } from "../ui/names.js";
import { action, ignoreRefusal, toast } from "../ui/notices.js";
import { html, nothing } from "../vendor/lit-html.js";
import { historyList, latestGames, NO_GAMES } from "./history.js";
import { ratingsView } from "./ratings.js";

/** @import { Visit } from "../router.js" */
/** @import { Me, Variant } from "../server/types.js" */

const REFRESH_MS = 10_000; // no socket message tells of another device's changes

/** @param {Visit} visit */
export async function profileScreen(visit) {
  const [variants, me] = await Promise.all([api.variants(), api.me()]);
  const { games, cards } = me
    ? await partsFor(me, variants, visit, draw)
    : { games: () => NO_GAMES, cards: [codeCard(visit, draw, t("played-before"))] };

  function draw() {
    visit.draw(
      t("your-games"),
      html`
        <div class="profile">
          <section class="card">
            <h1>${t("your-games")}</h1>
            ${games()}
            <div class="row">
              <a class="button primary" href=${address("/")}>${t("new-game")}</a>
              <a class="button" href=${address("/review")}>${t("open-a-record")}</a>
            </div>
          </section>
          <div class="stack">${cards.map((card) => card())}</div>
        </div>`,
    );
  }

  draw();
}

/** @param {Me} me @param {Variant[]} variants @param {Visit} visit @param {() => void} draw */
async function partsFor(me, variants, visit, draw) {
  const [lists, first, firstHosted, ownDevices, people, tournaments] = await Promise.all([
    api.liveLists(),
    latestGames(me.id),
    latestGames(me.id, true),
    devices(),
    peopleCard(visit.signal, draw),
    ownList(draw),
  ]);
  const { memory, signal } = visit;
  memory.hosted ??= {};
  const own = { player: me.id, variants };
  const history = historyList({ ...own, first, memory }, draw);
  const hosted = historyList(
    { ...own, first: firstHosted, memory: memory.hosted, hosted: true },
    draw,
  );
  const deviceList = deviceCards(visit, draw, ownDevices);
  let live = liveRows(lists, variants);

  async function refresh() {
    const [now, latest] = await Promise.all([api.me(), api.liveLists(), deviceList.refresh()]);
    [me, live] = [now ?? me, liveRows(latest, variants)];
    draw();
  }
  const follow = () => document.hidden || isDeciding() || refresh().catch(ignoreRefusal);
  every(REFRESH_MS, signal, follow);
  onWake(signal, follow);
  onMessage(({ type }) => (type === "matched" || type === "error") && follow(), signal);

  return {
    games: () => html`
      <p class="quiet">
        ${rich("plays-as", { name: nameOf({ name: currentName() }) })}
        <a class="unbroken" href=${address(`/p/${me.id}`)}>${t("public-profile")}</a>
      </p>
      ${ratingsView(me)}
      ${live.length ? html`<h2>${t("still-playing")}</h2><ul class="games">${live}</ul>` : nothing}
      ${live.length && first.games.length ? html`<h2>${t("finished-games")}</h2>` : nothing}
      ${(live.length || firstHosted.games.length) && !first.games.length ? nothing : history()}
      ${firstHosted.games.length ? html`<h2>${t("games-that-you-hosted")}</h2>${hosted()}` : nothing}
      ${tournaments()}`,
    cards: [
      people,
      nameCard(draw),
      pushCard(draw),
      deviceList.view,
      codeCard(visit, draw, t("have-a-code")),
      ownDataCard(visit, me.id),
    ],
  };
}

/** @param {() => void} draw */
function nameCard(draw) {
  const fault = new FieldFault(draw);
  const save = action((/** @type {string} */ typed) =>
    fault.catching(async () => {
      await rename(typed.trim());
      toast(rich("you-play-as", { name: nameOf({ name: currentName() }) }));
      draw();
    }),
  );
  return () => html`
    <form class="card" @submit=${submitted((field) => save(field("name")))}>
      <h2><label for="own-name">${t("your-name")}</label></h2>
      <div class="joined">
        <input id="own-name" name="name" .value=${currentName()} required
          autocomplete="nickname" dir="auto" ?readonly=${isNameLocked()}>
        ${isNameLocked() ? nothing : html`<button>${t("rename")}</button>`}
      </div>
      ${isNameLocked() ? LOCKED_NAME : fault.view}
    </form>`;
}

/** @param {Visit} visit @param {() => void} draw @param {string} heading */
function codeCard(visit, draw, heading) {
  const form = codeForm(visit, draw);
  return () => html`
    <section class="card" aria-labelledby="have-code">
      <h2 id="have-code">${heading}</h2>
      <p class="quiet">${t("profile-type-code")}</p>
      ${form()}
    </section>`;
}

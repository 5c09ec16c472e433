// The first screen: choose a way to play, and start.

import { Layout } from "../board/layout.js";
import { boardView } from "../board/view.js";
import { address } from "../browser/address.js";
import { queueScreen } from "../online/queue.js";
import * as api from "../server/api.js";
import { rename } from "../server/guest.js";
import { submitted } from "../ui/element.js";
import { capitalised, variantById } from "../ui/names.js";
import { action, ignoreRefusal } from "../ui/notices.js";
import { html, nothing } from "../vendor/lit-html.js";
import { linkedChoice, remember, rememberedChoice } from "./choice.js";
import { helpView } from "./help.js";
import { panelView } from "./panel.js";

/** @import { Visit } from "../router.js" */
/** @import { Variant } from "../server/types.js" */
/** @import { Choice } from "./choice.js" */

/** A few walls that fit every board, so that the picture looks like a game. */
const SAMPLE_WALLS = ["d3h", "f3v", "b5v", "c7h", "f7h", "g5v"];

/** @param {Visit} visit */
export async function lobbyScreen(visit) {
  const variants = await api.variants();
  let choice = rememberedChoice(variants);
  /** @type {string | undefined} */
  let unfinished;

  const start = action(async (/** @type {string} */ name) => {
    await rename(name);
    await begin(visit, choice, variantById(variants, choice.variant));
  });

  const followLink = action(async () => {
    const query = new URLSearchParams(location.search);
    // Neither a reload nor a restored tab may start a game or join the queue by itself.
    history.replaceState(null, "", address("/"));
    const asked = linkedChoice(query, variants);
    change(asked);
    if (asked.mode) await start("");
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
            ${unfinished ? html`<a class="button resume" href=${address(`/g/${unfinished}`)}>Back to your game</a>` : nothing}
          </div>
          ${panelView({ variants, choice, change, start })} ${codeView(visit)}
          <div class="showcase">${boardView({ variant, layout, pawns, walls: SAMPLE_WALLS })}</div>
          ${helpView(variant)}
        </div>`,
    );
  }

  if (visit.signal.aborted) return;
  draw();
  if (location.search) await followLink();
  if (!visit.signal.aborted) {
    unfinished = (await api.me().catch(ignoreRefusal))?.playing[0];
    draw();
  }
}

/** @param {Visit} visit @param {Choice} choice @param {Variant} variant */
async function begin(visit, { mode, level, names }, variant) {
  if (mode === "quick") {
    visit.open((next) => queueScreen(next, variant));
  } else if (mode === "room") {
    visit.go(`/r/${(await api.openRoom({ variant: variant.id })).code}`);
  } else {
    const named = variant.seats.map(
      ({ colour }, seat) => names[seat]?.trim() || capitalised(colour),
    );
    const options = mode === "device" ? { names: named } : { level };
    visit.go(`/g/${(await api.createGame({ variant: variant.id, mode, ...options })).id}`);
  }
}

/** @param {Visit} visit */
function codeView(visit) {
  const enter = action(async (/** @type {string} */ typed) => {
    // People paste the whole link as often as the code.
    const code = typed.replace(/^.*\/r\/|[?#].*|[./]/g, "").trim();
    if (code) visit.go(`/r/${(await api.room(encodeURIComponent(code))).code}`);
  });
  return html`
    <form class="code-box joined" @submit=${submitted((field) => enter(field("code")))}>
      <input name="code" aria-label="Room code" placeholder="Have a room code?" required
        autocomplete="off" autocapitalize="characters" spellcheck="false">
      <button>Join</button>
    </form>`;
}

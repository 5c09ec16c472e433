// Waiting for a quick match. It has no address, so a restored tab cannot queue by itself.

import { pawnBadge } from "../board/pieces.js";
import { address } from "../browser/address.js";
import { every, formatTime, onEachSecond } from "../browser/time.js";
import { rich, t } from "../language/words.js";
import * as api from "../server/api.js";
import { currentGuest } from "../server/guest.js";
import { openSocket } from "../server/socket.js";
import { linkTo } from "../ui/element.js";
import { deadEndView } from "../ui/failure.js";
import { describeVariant } from "../ui/names.js";
import { action, ignoreRefusal, showConnectionLost, toast } from "../ui/notices.js";
import { html } from "../vendor/lit-html.js";

/** @import { Visit } from "../router.js" */
/** @import { Ticket, Variant } from "../server/types.js" */

const CHECK_EVERY_MS = 5_000; // nothing announces a ticket that another tab has cancelled

/** @param {Visit} visit @param {Variant} variant @param {boolean} peopleOnly */
export async function queueScreen(visit, variant, peopleOnly) {
  if (visit.signal.aborted) return;
  const since = performance.now();
  const waitedMs = () => performance.now() - since;
  const joining = api.joinQueue(variant.id, peopleOnly);
  let holder = currentGuest(); // by the time of a withdrawal, the browser may be someone else
  let isQueued = true;

  /** @param {Pick<Ticket, "status" | "game">} ticket */
  function follow({ status, game }) {
    isQueued = status === "waiting";
    if (!isQueued) visit.redirect(game ? `/g/${game}` : "/");
  }

  async function check() {
    const ticket = await api.ticket().catch(ignoreRefusal);
    if (!ticket || !isQueued) return;
    if (ticket.status === "idle") toast(t("queue-ended"));
    follow(ticket);
  }

  const cancel = action(() => joining.then(api.leaveQueue).then(follow));

  /** The player has gone elsewhere, perhaps just too late. */
  async function withdraw() {
    const ticket = holder && (await api.leaveQueueAs(holder).catch(ignoreRefusal));
    if (ticket?.game) toast(rich("match-found", { a: linkTo(`/g/${ticket.game}`) }));
  }

  const draw = () =>
    isQueued && visit.draw(t("finding-a-match"), queueView(variant, waitedMs(), cancel));
  draw();
  onEachSecond(waitedMs, visit.signal, draw);
  visit.signal.addEventListener("abort", () => isQueued && withdraw());
  addEventListener("pagehide", () => visit.redirect("/"), { signal: visit.signal });

  const ticket = await joining;
  if (!holder || !visit.signal.aborted) holder = currentGuest();
  if (visit.signal.aborted) return withdraw(); // again: the first cancel may have overtaken it
  if (ticket.cause === "already_playing") {
    isQueued = false;
    return visit.draw(t("already-playing"), alreadyPlayingView(ticket));
  }
  if (ticket.people_only) {
    isQueued = false; // this wait outlasts the screen
    return visit.redirect("/wait");
  }
  follow(ticket);
  every(CHECK_EVERY_MS, visit.signal, check);
  openSocket(visit.signal, {
    onLost: showConnectionLost,
    onMessage(message) {
      if (message.type === "welcome") check();
      if (message.type === "matched") follow({ status: "matched", game: message.game });
    },
  });
}

/** @param {Variant} variant @param {number} waitedMs @param {() => void} cancel */
function queueView(variant, waitedMs, cancel) {
  return html`
    <section class="card sheet centred">
      <div class="hopping" aria-hidden="true">${variant.seats.map(({ colour }) => pawnBadge(colour))}</div>
      <h1>${t("finding-a-match")}</h1>
      <p class="quiet">${describeVariant(variant)}</p>
      <p class="big-figure" role="timer" aria-label=${t("time-waited")}>${formatTime(waitedMs)}</p>
      <p class="quiet">${t("queue-about")}</p>
      <button @click=${cancel}>${t("cancel")}</button>
    </section>`;
}

/** @param {Ticket} ticket */
const alreadyPlayingView = ({ game }) =>
  deadEndView(
    t("in-a-quick-match"),
    t("in-a-quick-match-text"),
    html`<a class="button primary" href=${address(`/g/${game}`)}>${t("back-to-your-game")}</a>`,
  );

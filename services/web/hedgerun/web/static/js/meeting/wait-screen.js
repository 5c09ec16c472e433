// Waiting for people only. Its address only reads the ticket, so a restored tab cannot queue.

import { pawnBadge } from "../board/pieces.js";
import { address } from "../browser/address.js";
import { every, onWake } from "../browser/time.js";
import { t } from "../language/words.js";
import { rememberedChoice } from "../lobby/choice.js";
import * as api from "../server/api.js";
import { identify } from "../server/guest.js";
import { onMessage } from "../server/messages.js";
import { describeVariant, variantById } from "../ui/names.js";
import { action, ignoreRefusal, toast } from "../ui/notices.js";
import { html } from "../vendor/lit-html.js";
import { keepWait } from "./own-wait.js";

/** @import { Visit } from "../router.js" */
/** @import { Ticket } from "../server/types.js" */

const CHECK_EVERY_MS = 5_000; // nothing announces a ticket that has expired, or was cancelled

/** @param {Visit} visit */
export async function waitScreen(visit) {
  if (!(await identify())) return visit.redirect("/");
  const [variants, first] = await Promise.all([api.variants(), api.ticket()]);

  /** @param {Ticket} ticket */
  function follow(ticket) {
    if (visit.signal.aborted) return;
    keepWait(ticket);
    if (ticket.status !== "waiting") visit.redirect(ticket.game ? `/g/${ticket.game}` : "/");
  }

  async function check() {
    const ticket = await api.ticket().catch(ignoreRefusal);
    if (!ticket || visit.signal.aborted) return;
    if (ticket.status === "idle") toast(t("wait-ended"));
    follow(ticket);
  }

  follow(first);
  if (!first.variant || visit.signal.aborted) return;
  const variant = variantById(variants, first.variant);
  const cancel = action(() => api.leaveQueue().then(follow));
  const playMeanwhile = action(async () => {
    const { level } = rememberedChoice(variants);
    const setup = { variant: variant.id, mode: "computer", level, clock: false };
    visit.go(`/g/${(await api.createGame(setup)).id}`);
  });

  visit.draw(
    t("waiting-for-people"),
    html`
      <section class="card sheet centred">
        <div class="hopping" aria-hidden="true">${variant.seats.map(({ colour }) => pawnBadge(colour))}</div>
        <h1>${t("waiting-for-people")}</h1>
        <p class="quiet">${describeVariant(variant)}</p>
        <p>${t("wait-about")}</p>
        <button class="primary large" @click=${playMeanwhile}>${t("play-the-computer-meanwhile")}</button>
        <p class="quiet small">${t("wait-meanwhile-about")}</p>
        <div class="row">
          <a class="button" href=${address("/")}>${t("see-the-lobby")}</a>
          <button @click=${cancel}>${t("stop-waiting")}</button>
        </div>
      </section>`,
  );
  every(CHECK_EVERY_MS, visit.signal, check);
  onWake(visit.signal, check);
  onMessage(({ type }) => (type === "welcome" || type === "matched") && check(), visit.signal);
}

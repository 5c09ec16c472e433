// What another site's link opens: /link?player=ID&game=ID#CODE

import { t } from "../language/words.js";
import { currentGuest, requestIfGuest } from "../server/guest.js";
import { ignoreRefusal } from "../ui/notices.js";
import { html } from "../vendor/lit-html.js";
import { codeForm } from "./code-form.js";

/** @import { Visit } from "../router.js" */

/** @param {Visit} visit @param {string} code */
export async function seatLinkScreen(visit, code) {
  const query = new URLSearchParams(location.search);
  const game = query.get("game");
  const onward = game ? `/g/${encodeURIComponent(game)}` : "/";
  // So the link to a second game asks nothing, and a frame can be loaded again.
  if (await isAlready(query.get("player"))) return visit.redirect(onward);
  const button = game ? t("take-your-seat") : t("continue");
  const form = codeForm(visit, draw, { code, onward, isMain: true, button });

  function draw() {
    const title = game ? t("your-seat-is-ready") : t("welcome");
    visit.draw(
      title,
      html`
        <section class="card sheet centred">
          <h1>${title}</h1>
          <p class="quiet">${t("seat-link-about")}</p>
          ${form()}
        </section>`,
    );
  }
  draw();
}

/** @param {string | null} player */
async function isAlready(player) {
  if (currentGuest()?.id !== player) return false;
  return Boolean(await requestIfGuest("GET", "/players/me").catch(ignoreRefusal));
}

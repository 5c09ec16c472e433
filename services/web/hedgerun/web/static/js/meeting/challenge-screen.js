// One challenge: for its maker, who waits, and for whoever has its link.

import { address } from "../browser/address.js";
import { every, onEachSecond, onWake, timer } from "../browser/time.js";
import { rich, t } from "../language/words.js";
import { pushOffer } from "../push/views.js";
import { identify } from "../server/guest.js";
import { isRefusal } from "../server/http.js";
import { submitted } from "../ui/element.js";
import { deadEndView } from "../ui/failure.js";
import { FieldFault, isAboutAName, nameField } from "../ui/fields.js";
import { icon } from "../ui/icons.js";
import { nameOf } from "../ui/names.js";
import { action, ignoreRefusal, persist } from "../ui/notices.js";
import { copyLink, loopbackWarning, shareButton } from "../ui/share.js";
import { html, nothing } from "../vendor/lit-html.js";
import { accept, cancel, decline, justMade } from "./answers.js";
import * as api from "./api.js";
import { isFromYou, isToYou, latestOf, note, onChallenge } from "./own-challenges.js";
import { publicity, ratedName, stakesOf, termsOf } from "./words.js";

/** @import { Visit } from "../router.js" */
/** @import { Challenge, Challenger } from "../server/types.js" */

const REFRESH_MS = 5_000; // only its own players are told of changes

/** @param {Visit} visit */
export async function challengeScreen(visit) {
  let challenge = await persist(visit.signal, () =>
    identify().then(() => api.challenge(visit.key)),
  );
  if (justMade.delete(challenge.id) && challenge.game)
    return visit.redirect(`/g/${challenge.game}`);
  const closesAt = performance.now() + (challenge.expires_in_ms ?? 0);
  const leftMs = () => closesAt - performance.now();
  const nameFault = new FieldFault(draw, isAboutAName);
  const take = action(() => nameFault.catching(() => accept(challenge, visit.signal)));

  /** @param {Challenge} latest */
  function show(latest) {
    if (latest.id !== challenge.id || challenge.status !== "open") return;
    challenge = latest;
    if (latest.game && isOwn(latest)) visit.redirect(`/g/${latest.game}`);
    else draw();
  }

  async function refresh() {
    if (challenge.status !== "open") return;
    const latest = await api.challenge(challenge.id).catch((error) => {
      ignoreRefusal(error);
      if (isRefusal(error, "unknown_challenge")) visit.fail(error);
    });
    if (latest && isOwn(latest)) note(latest);
    if (latest) show(latest);
  }

  function draw() {
    if (challenge.status !== "open") return visit.draw(t("mode-challenge"), closedView(challenge));
    const heading = headingOf(challenge);
    visit.draw(
      t("mode-challenge"),
      html`
        <section class="card sheet centred">
          <h1>${heading}</h1>
          <p><b>${stakesOf(challenge)}</b><br><span class="quiet">${termsOf(challenge)}</span></p>
          ${isFromYou(challenge) ? makersControls(challenge, draw) : takersControls(challenge, take, nameFault)}
          <p class="quiet small">${rich("challenge-closes-in", { time: timer(leftMs()) })}</p>
        </section>`,
    );
  }

  if (challenge.status === "open" && isOwn(challenge)) note(challenge);
  draw();
  onChallenge(show, visit.signal);
  show(latestOf(challenge)); // word of its answer may have overtaken the read
  onEachSecond(leftMs, visit.signal, draw);
  onWake(visit.signal, refresh);
  every(REFRESH_MS, visit.signal, refresh);
}

/** @param {Challenge} challenge */
const isOwn = (challenge) => isFromYou(challenge) || isToYou(challenge);

/** @param {Challenge} challenge */
function headingOf(challenge) {
  const { from, to } = challenge;
  if (isFromYou(challenge)) {
    return to ? rich("waiting-for-name", { name: profileLink(to) }) : t("waiting-for-opponent");
  }
  const name = profileLink(from);
  if (!to || isToYou(challenge)) return rich("challenges-you", { name });
  return rich("challenges-other", { name, other: nameOf(to) });
}

/** @param {Challenger} player */
const profileLink = (player) =>
  html`<a href=${address(`/p/${player.id}`)}>${ratedName(player)}</a>`;

/** @param {Challenge} challenge @param {() => void} draw */
function makersControls(challenge, draw) {
  const { to, url, listed, speed } = challenge;
  const invitation = html`
    <p>${listed ? t("challenge-is-listed") : t("challenge-send-link")}</p>
    <div class="row">
      <button class="primary" @click=${() => copyLink(url)}>${icon("link")}${t("copy-link")}</button>${shareButton(url)}
    </div>
    ${listed ? nothing : loopbackWarning(url)}
    <p class="quiet small link">${url}</p>`;
  const meanwhile = speed === "daily" ? t("challenge-daily-wait") : t("challenge-keep-open");
  return html`
    ${to ? nothing : invitation}
    <p class="quiet">${meanwhile}</p>
    <button @click=${() => cancel(challenge)}>${t("cancel")}</button>
    ${speed === "daily" ? pushOffer(draw, t("notify-me-of-my-turns")) : nothing}`;
}

/** @param {Challenge} challenge @param {() => void} take @param {FieldFault} nameFault */
function takersControls(challenge, take, nameFault) {
  if (challenge.to && !isToYou(challenge)) {
    return html`<p class="caution">${t("challenge-for-another")}</p>`;
  }
  const warning = publicity(challenge);
  return html`
    <form class="stack" @submit=${submitted(() => take())}>
      ${nameField()} ${nameFault.view} ${warning ? html`<p class="caution">${warning}</p>` : nothing}
      <button class="primary large">${t("accept")}</button>
    </form>
    ${challenge.to ? html`<button @click=${() => decline(challenge)}>${t("decline")}</button>` : nothing}`;
}

/** @param {Challenge} challenge */
function closedView(challenge) {
  const { status, game } = challenge;
  const terms = `${stakesOf(challenge)} · ${termsOf(challenge)}`;
  const [path, label] = game
    ? [`/g/${game}`, isOwn(challenge) ? t("go-to-your-game") : t("watch")]
    : ["/c", t("make-a-challenge")];
  const heading = t("challenge-over", { status });
  return deadEndView(
    heading,
    terms,
    html`<a class="button primary" href=${address(path)}>${label}</a>`,
  );
}

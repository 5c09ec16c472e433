// One challenge: for its maker, who waits, and for whoever has its link.

import { address } from "../browser/address.js";
import { every, formatTime, onEachSecond, onWake } from "../browser/time.js";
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
    if (challenge.status !== "open") return visit.draw("Challenge", closedView(challenge));
    const { from, to } = challenge;
    const heading = isFromYou(challenge)
      ? html`Waiting for ${to ? profileLink(to) : "an opponent"}`
      : html`${profileLink(from)} challenges ${!to || isToYou(challenge) ? "you" : nameOf(to)}`;
    visit.draw(
      "Challenge",
      html`
        <section class="card sheet centred">
          <h1>${heading}</h1>
          <p><b>${stakesOf(challenge)}</b><br><span class="quiet">${termsOf(challenge)}</span></p>
          ${isFromYou(challenge) ? makersControls(challenge, draw) : takersControls(challenge, take, nameFault)}
          <p class="quiet small">It closes in <b role="timer">${formatTime(leftMs())}</b>.</p>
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

/** @param {Challenger} player */
const profileLink = (player) =>
  html`<a href=${address(`/p/${player.id}`)}>${ratedName(player)}</a>`;

/** @param {Challenge} challenge @param {() => void} draw */
function makersControls(challenge, draw) {
  const { to, url, listed, speed } = challenge;
  const invitation = html`
    <p>${listed ? "It is in the lobby, with your name. You can also send its link." : "Send this link. The first to accept plays you."}</p>
    <div class="row">
      <button class="primary" @click=${() => copyLink(url)}>${icon("link")}Copy link</button>${shareButton(url)}
    </div>
    ${listed ? nothing : loopbackWarning(url)}
    <p class="quiet small link">${url}</p>`;
  const meanwhile =
    speed === "daily"
      ? "You can close this page. The game begins when it is accepted."
      : "Keep this site open, on any screen. You are called when the game begins.";
  return html`
    ${to ? nothing : invitation}
    <p class="quiet">${meanwhile}</p>
    <button @click=${() => cancel(challenge)}>Cancel</button>
    ${speed === "daily" ? pushOffer(draw, "Notify me of my turns") : nothing}`;
}

/** @param {Challenge} challenge @param {() => void} take @param {FieldFault} nameFault */
function takersControls(challenge, take, nameFault) {
  if (challenge.to && !isToYou(challenge)) {
    return html`<p class="caution">This challenge is for another player.</p>`;
  }
  const warning = publicity(challenge);
  return html`
    <form class="stack" @submit=${submitted(() => take())}>
      ${nameField()} ${nameFault.view} ${warning ? html`<p class="caution">${warning}</p>` : nothing}
      <button class="primary large">Accept</button>
    </form>
    ${challenge.to ? html`<button @click=${() => decline(challenge)}>Decline</button>` : nothing}`;
}

/** @param {Challenge} challenge */
function closedView(challenge) {
  const { status, game } = challenge;
  const terms = `${stakesOf(challenge)} · ${termsOf(challenge)}`;
  const [path, label] = game
    ? [`/g/${game}`, isOwn(challenge) ? "Go to your game" : "Watch"]
    : ["/c", "Make a challenge"];
  const heading =
    status === "expired" ? "This challenge has expired" : `This challenge was ${status}`;
  return deadEndView(
    heading,
    terms,
    html`<a class="button primary" href=${address(path)}>${label}</a>`,
  );
}

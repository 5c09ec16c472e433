// A challenge in the header, where it covers nothing and moves nothing.

import { address, isAt } from "../browser/address.js";
import { sound } from "../browser/sound.js";
import { rich, t } from "../language/words.js";
import { icon } from "../ui/icons.js";
import { nameOf } from "../ui/names.js";
import { announce, toast } from "../ui/notices.js";
import { html } from "../vendor/lit-html.js";
import { acceptAndPlay, cancel, decline } from "./answers.js";
import { incoming, isFromYou, isToYou, outgoing } from "./own-challenges.js";
import { Places } from "./places.js";
import { ratedName, stakesOf, termsOf } from "./words.js";

/** @import { Challenge } from "../server/types.js" */

/** @param {Challenge} challenge */
const isOnShow = ({ id }) => isAt(`/c/${id}`);

/** One at a time. The lobby lists them all.
 * @param {() => void} draw */
export function incomingCall(draw) {
  /** @type {Places<Challenge>} */
  const place = new Places(1, draw);
  return () => {
    const [challenge] = place.fill(incoming().filter((one) => !isOnShow(one)));
    if (!challenge) return null;
    return html`
      <div class="challenge" role="group" aria-label=${t("challenge-to-you")}>
        ${summary(challenge, ratedName(challenge.from))}
        <button class="primary" aria-label=${t("accept")} @click=${() => acceptAndPlay(challenge)}>
          ${icon("tick")}<span>${t("accept")}</span>
        </button>
        ${crossButton(t("decline"), () => decline(challenge))}
      </div>`;
  };
}

/** A daily challenge waits for days, and only the lobby lists it. */
export function outgoingCall() {
  const challenge = outgoing().findLast(({ speed }) => speed !== "daily");
  if (!challenge || isOnShow(challenge)) return null;
  const { to } = challenge;
  return html`
    <div class="challenge" role="group" aria-label=${t("your-challenge")}>
      ${summary(challenge, to ? rich("waiting-for-name", { name: nameOf(to) }) : t("your-challenge"))}
      ${crossButton(t("cancel-the-challenge"), () => cancel(challenge))}
    </div>`;
}

/** @param {Challenge} challenge @param {unknown} heading */
const summary = (challenge, heading) => html`
  <a href=${address(`/c/${challenge.id}`)} title=${termsOf(challenge)}>
    <b>${heading}</b><span>${challenge.listed && !challenge.rematch_of ? `${t("fact-public")} · ` : ""}${stakesOf(challenge)}</span>
  </a>`;

/** @param {string} label @param {() => void} act */
const crossButton = (label, act) =>
  html`<button class="square" aria-label=${label} title=${label} @click=${act}>${icon("cross")}</button>`;

/** @param {Challenge} challenge One that is new, or has just closed. */
export function tellOf(challenge) {
  const { status, from, to } = challenge;
  if (isOnShow(challenge)) return;
  if (status === "open" && isToYou(challenge)) {
    announce(rich("spoken-challenge", { name: nameOf(from) }));
    sound("turn");
  }
  if (!isFromYou(challenge)) return;
  if (status === "declined" && to) toast(rich("name-declined", { name: nameOf(to) }));
  if (status === "expired") toast(t("your-challenge-has-expired"));
}

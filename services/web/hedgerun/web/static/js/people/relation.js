// On another player's profile: your score against them, and Challenge, Follow and Block.

import { address } from "../browser/address.js";
import { rich, t } from "../language/words.js";
import { refreshChallenges } from "../meeting/own-challenges.js";
import { findGuest } from "../server/guest.js";
import { confirm } from "../ui/confirm.js";
import { action, ignoreRefusal } from "../ui/notices.js";
import { html, nothing } from "../vendor/lit-html.js";
import * as api from "./api.js";

/** @import { Profile, Relation } from "../server/types.js" */

/** @type {Relation} */
const STRANGERS = { following: false, blocked: false, ahead: 0, behind: 0, level: 0 };

/** @param {string} name */
const blocking = (name) => ({
  question: t("block-question", { name }),
  consequence: t("block-consequence"),
  yes: t("block"),
  no: t("cancel"),
});

/** @param {string} player @returns {Promise<Relation | null>} Null for the reader themselves. */
export async function relationTo(player) {
  const guest = await findGuest().catch(ignoreRefusal);
  if (guest?.id === player) return null;
  return (guest && (await api.relation(player))) || STRANGERS;
}

/** @param {Profile} profile @param {Relation} first @param {AbortSignal} signal
 * @param {() => void} draw */
export function relationPanel({ id, name }, first, signal, draw) {
  let { following, blocked } = first;

  const toggleFollow = action(async () => {
    await api.setListed("follows", id, !following);
    following = !following;
    blocked &&= !following; // the server keeps only one of the two
    draw();
  });

  const toggleBlock = action(async () => {
    if (!blocked && !(await confirm(blocking(name), signal))) return;
    await api.setListed("blocks", id, !blocked);
    blocked = !blocked;
    following &&= !blocked;
    refreshChallenges();
    draw();
  });

  const challenge = html`<a class="button primary" href=${address(`/c?to=${id}`)}>${t("challenge-player")}</a>`;
  return () => html`
    <div class="relation">
      ${blocked ? html`<button aria-disabled="true">${t("blocked")}</button>` : challenge}
      <button @click=${toggleFollow}>${following ? t("unfollow") : t("follow")}</button>
      <button @click=${toggleBlock}>${blocked ? t("unblock") : t("block")}</button>
    </div>
    ${scoreView(first)}`;
}

/** @param {Relation} relation */
function scoreView({ ahead, behind, level }) {
  if (!(ahead + behind + level)) return nothing;
  return html`
    <p>${rich("score-against", { ahead, behind, level })}</p>`;
}

// On the player's own screen: whom they follow, have played lately and have blocked.

import { address } from "../browser/address.js";
import { every, onWake } from "../browser/time.js";
import { t } from "../language/words.js";
import { nameOf } from "../ui/names.js";
import { action, ignoreRefusal } from "../ui/notices.js";
import { html, nothing } from "../vendor/lit-html.js";
import * as api from "./api.js";

/** @import { Profile } from "../server/types.js" */

const REFRESH_MS = 20_000; // no socket message tells who comes and goes
const SHOWN_AT_FIRST = 5;

const NOBODY = html`
  <p class="quiet">
    ${t("people-none")}
  </p>`;

/** @param {AbortSignal} signal @param {() => void} draw */
export async function peopleCard(signal, draw) {
  const read = () => Promise.all([api.people("follows"), api.people("opponents")]);
  const [first, blocks] = await Promise.all([read(), api.people("blocks")]);
  // The rows keep this order for the whole visit, so that none moves under a finger.
  const [follows, opponents] = first.map((list) =>
    list.toSorted((a, b) => Number(b.online) - Number(a.online)),
  );
  let online = onlineAmong(first);
  /** @type {Set<string>} */
  const unblocked = new Set();

  async function refresh() {
    const lists = !document.hidden && (await read().catch(ignoreRefusal));
    if (lists) online = onlineAmong(lists);
    draw();
  }
  if (follows.length || opponents.length) {
    every(REFRESH_MS, signal, refresh);
    onWake(signal, refresh);
  }

  const toggleBlock = action(async (/** @type {string} */ id) => {
    await api.setListed("blocks", id, unblocked.has(id));
    if (!unblocked.delete(id)) unblocked.add(id);
    draw();
  });

  /** @param {Profile} player */
  const rivalRow = (player) => html`
    <li>
      ${profileLink(player)} ${online.has(player.id) ? html`<span class="tag">${t("online")}</span>` : nothing}
      <a class="button" href=${address(`/c?to=${player.id}`)}>${t("challenge-player")}</a>
    </li>`;

  /** @param {Profile} player */
  const blockedRow = (player) => html`
    <li>
      ${profileLink(player)}
      <button @click=${() => toggleBlock(player.id)}>${unblocked.has(player.id) ? t("block-again") : t("unblock")}</button>
    </li>`;

  const rivals = opponents.filter(({ id }) => blocks.every((one) => one.id !== id));
  return () => html`
    <section class="card" aria-labelledby="people">
      <h2 id="people">${t("people")}</h2>
      ${follows.length || rivals.length ? nothing : NOBODY}
      ${listView(t("following"), follows.map(rivalRow))}
      ${listView(t("played-lately"), rivals.map(rivalRow))}
      ${listView(t("blocked-players"), blocks.map(blockedRow))}
    </section>`;
}

/** @param {Profile[][]} lists */
const onlineAmong = (lists) =>
  new Set(lists.flat().flatMap(({ id, online }) => (online ? id : [])));

/** @param {Profile} player */
const profileLink = (player) => html`<a href=${address(`/p/${player.id}`)}>${nameOf(player)}</a>`;

/** @param {string} heading @param {unknown[]} rows */
function listView(heading, rows) {
  if (!rows.length) return nothing;
  const rest = rows.slice(SHOWN_AT_FIRST);
  return html`
    <div class="people" role="group" aria-label=${heading}>
      <h3>${heading}</h3>
      <ul>${rows.slice(0, SHOWN_AT_FIRST)}</ul>
      ${rest.length ? html`<details><summary>${t("count-more", { count: rest.length })}</summary><ul>${rest}</ul></details>` : nothing}
    </div>`;
}

// What a room looks like to its host, its members and someone who has just followed the link.

import { pawnBadge } from "../board/pieces.js";
import { address } from "../browser/address.js";
import { formatTime } from "../browser/time.js";
import { qrAddress } from "../server/api.js";
import { currentName } from "../server/guest.js";
import { submitted } from "../ui/element.js";
import { deadEndView } from "../ui/failure.js";
import { nameField } from "../ui/fields.js";
import { icon } from "../ui/icons.js";
import { describeVariant, nameOf } from "../ui/names.js";
import { copyLink, isLoopback, shareButton } from "../ui/share.js";
import { html, nothing } from "../vendor/lit-html.js";

/** @import { Room, Variant } from "../server/types.js" */

/**
 * @typedef {object} Lounge
 * @property {Room} room
 * @property {Variant} variant
 * @property {string | null} you The player's id, if they are a member.
 * @property {number} leftMs
 * @property {{join(name: string): void, start(): void, leave(): void, remove(player: string): void}} actions
 */

/** @param {Lounge} lounge */
export function roomView(lounge) {
  const { room, variant, you, leftMs } = lounge;
  if (room.status === "closed") {
    const why = room.reason === "host_left" ? "Its host left." : "It was not started in time.";
    return deadEndView("This room has closed", why);
  }
  if (room.status === "started") {
    const watch = html`<a class="button primary" href=${address(`/g/${room.game}`)}>Watch</a>`;
    return deadEndView("This game has started", "You can still watch it.", watch);
  }
  const host = room.members.find(({ player }) => player === room.host);
  return html`
    <div class="room">
      <section class="card">
        <h1>${host && you !== room.host ? html`${nameOf(host)}’s room` : "Your room"}</h1>
        <p class="quiet">${describeVariant(variant)}</p>
        <ol class="members" aria-label="Seats">${variant.seats.map((_, seat) => seatView(lounge, seat))}</ol>
        ${you ? memberControls(lounge) : joinForm(lounge)}
        <p class="quiet small">
          ${room.starts_when_full ? "It starts by itself once full." : ""} Computers take any empty
          seats. The room closes in <b role="timer">${formatTime(leftMs)}</b>.
        </p>
      </section>
      ${you ? invitationView(room) : nothing}
    </div>`;
}

/** @param {Lounge} lounge @param {number} seat */
function seatView({ room, variant, you, actions }, seat) {
  const member = room.members[seat];
  const badge = pawnBadge(variant.seats[seat].colour);
  if (!member) return html`<li class="empty">${badge}<span class="name">Empty seat</span></li>`;
  const roles = [member.player === you && "You", member.player === room.host && "Host"];
  const remove = html`
    <button class="square plain" aria-label="Remove ${member.name}"
      @click=${() => actions.remove(member.player)}>${icon("cross")}</button>`;
  return html`
    <li>
      ${badge}<span class="name">${nameOf(member)}</span>
      ${roles.filter(Boolean).map((role) => html`<span class="tag">${role}</span>`)}
      ${you === room.host && member.player !== you ? remove : nothing}
    </li>`;
}

/** @param {Lounge} lounge */
function memberControls({ room, you, actions }) {
  const start = html`<button class="primary large" @click=${actions.start}>Start</button>`;
  return html`
    <div class="row">
      ${you === room.host ? start : html`<p class="waiting">Waiting for the host to start…</p>`}
      <button class="narrow" @click=${actions.leave}>Leave</button>
    </div>`;
}

/** @param {Lounge} lounge */
function joinForm({ actions }) {
  return html`
    <form class="stack" @submit=${submitted((field) => actions.join(field("name")))}>
      ${nameField(currentName())}
      <button class="primary large">Join</button>
    </form>`;
}

/** @param {Room} room */
function invitationView({ code, url }) {
  const warning = html`
    <p class="caution">
      <b>Friends cannot open this link:</b> it points at this computer only. Start the server with
      <code>--host 0.0.0.0</code> and open this page by the computer’s network address, or set
      <code>HEDGERUN_PUBLIC_URL</code>.
    </p>`;
  return html`
    <section class="card centred">
      <h2>Invite friends</h2>
      <p class="big-figure code"><span class="unseen">Room code </span>${code}</p>
      <div class="row">
        <button @click=${() => copyLink(url)}>${icon("link")}Copy link</button>${shareButton(url)}
      </div>
      ${isLoopback(url) ? warning : nothing}
      <img class="qr" src=${qrAddress(code)} alt="QR code of the room’s link">
      <p class="quiet small link">${url}</p>
    </section>`;
}

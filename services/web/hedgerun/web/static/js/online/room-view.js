// What a room looks like to its host, its members and someone who has just followed the link.

import { pawnBadge } from "../board/pieces.js";
import { address } from "../browser/address.js";
import { formatTime } from "../browser/time.js";
import { pushOffer } from "../push/views.js";
import { describeClocks } from "../ui/clock-choice.js";
import { submitted } from "../ui/element.js";
import { deadEndView } from "../ui/failure.js";
import { nameField, switchField } from "../ui/fields.js";
import { icon } from "../ui/icons.js";
import { capitalised, describeVariant, nameOf } from "../ui/names.js";
import { copyLink, loopbackWarning, shareButton } from "../ui/share.js";
import { html, nothing } from "../vendor/lit-html.js";

/** @import { FieldFault } from "../ui/fields.js" */
/** @import { Member, Room, Variant } from "../server/types.js" */

/**
 * @typedef {object} Lounge
 * @property {Room} room
 * @property {Variant} variant
 * @property {string | null} you The player's id, if they are in the room.
 * @property {boolean} isRemoved
 * @property {boolean} mayJoin Whether the lock lets this player in.
 * @property {(member: Member) => boolean} isAway
 * @property {string} qr The picture's address, once it has come.
 * @property {number} leftMs
 * @property {() => void} redraw
 * @property {FieldFault} nameFault
 * @property {{join(): void, start(): void, leave(): void, change(difference: Partial<Room>): void,
 *   remove(player: string, name: string): void}} actions
 */

const PUBLIC_NAME = html`
  <p class="caution">This game is listed, so anyone can watch it. Your name will be public.</p>`;

const LEFT_OUT = {
  left: "left the last game",
  away: "was away",
  waiting: "is waiting for another game",
  playing: "is in another game",
};

/** @param {Lounge} lounge */
export function roomView(lounge) {
  const { room, variant, you, leftMs } = lounge;
  if (room.status === "closed") {
    const why = room.reason === "host_left" ? "Its host left." : "It was not started in time.";
    const last = html`<a class="button" href=${address(`/g/${room.rematch_of}`)}>Back to the last game</a>`;
    return deadEndView("This room has closed", why, room.rematch_of ? last : nothing);
  }
  if (lounge.isRemoved) {
    return deadEndView(
      "You are not in this room",
      "The host has removed you, so you cannot join it again.",
    );
  }
  if (room.status === "started") {
    const watch = html`<a class="button primary" href=${address(`/g/${room.game}`)}>Watch</a>`;
    return deadEndView("This game has started", "You can still watch it.", watch);
  }
  const host = room.members.find(({ player }) => player === room.host);
  const title = host ? html`${nameOf(host)}’s room` : `Room ${room.code}`;
  return html`
    <div class="room">
      <section class="card">
        <h1>${you === room.host ? "Your room" : title}</h1>
        <p class="quiet">${describeVariant(variant)}<br>${optionsOf(room)}</p>
        <ol class="members" aria-label="Seats">${variant.seats.map((_, seat) => seatView(lounge, seat))}</ol>
        ${room.left_out.map(
          (one) =>
            html`<p class="quiet small">${nameOf(one)} ${LEFT_OUT[one.cause]}, and can still join.</p>`,
        )}
        ${you ? memberControls(lounge) : joinForm(lounge)}
        ${you === room.host ? hostSwitches(lounge) : nothing}
        <p class="quiet small">
          ${room.starts_when_full ? "It starts by itself once full." : ""} ${capitalised(room.level)}
          computers take any empty seats. The room closes in <b role="timer">${formatTime(leftMs)}</b>.
        </p>
        ${you && room.speed === "daily" ? dailyNote(lounge) : nothing}
      </section>
      ${you ? invitationView(lounge) : nothing}
    </div>`;
}

/** @param {Lounge} lounge */
const dailyNote = ({ redraw }) => html`
  <p class="small">You can close this page. The room, and then its game, will be on the first screen.</p>
  ${pushOffer(redraw, "Notify me of my turns")}`;

/** @param {Room} room */
function optionsOf({ host_plays, listed, hints, locked, ...times }) {
  const options = [
    describeClocks(times),
    !host_plays && "the host does not play",
    hints && "hints allowed",
    locked && "locked",
    listed && "listed, so names are public",
  ];
  return options.filter(Boolean).join(" · ");
}

/** @param {Lounge} lounge @param {number} seat */
function seatView({ room, variant, you, isAway, actions }, seat) {
  const member = room.members.find((one) => one.seat === seat);
  const { colour } = variant.seats[seat];
  const badge = pawnBadge(colour);
  if (!member) return html`<li class="empty">${badge}<span class="name">Empty seat</span></li>`;
  const roles = [member.player === you && "You", member.player === room.host && "Host"];
  const hasNamesake = room.members.some((one) => one !== member && one.name === member.name);
  const name = hasNamesake ? `${member.name} (${colour})` : member.name;
  const onRemove = () => actions.remove(member.player, name);
  const remove = html`
    <button class="square plain" aria-label="Remove ${name}" @click=${onRemove}>${icon("cross")}</button>`;
  return html`
    <li>
      ${badge}<span class="name">${nameOf({ name })}</span>
      ${member.player !== you && isAway(member) ? html`<span class="tag away">Away</span>` : nothing}
      ${roles.filter(Boolean).map((role) => html`<span class="tag">${role}</span>`)}
      ${you === room.host && member.player !== you ? remove : nothing}
    </li>`;
}

/** @param {Lounge} lounge */
function memberControls({ room, you, actions }) {
  const start = html`<button class="primary large" @click=${actions.start}>Start</button>`;
  const awaited = room.speed === "daily" && room.starts_when_full ? "players" : "the host to start";
  return html`
    <div class="row">
      ${you === room.host ? start : html`<p class="waiting">Waiting for ${awaited}…</p>`}
      <button class="narrow" @click=${actions.leave}>Leave</button>
    </div>`;
}

/** @param {Lounge} lounge */
function hostSwitches({ room, actions }) {
  /** @param {"locked" | "starts_when_full" | "hints"} key @param {string} label */
  const box = (key, label) =>
    switchField(label, {
      isOn: () => room[key],
      toggle: () => actions.change({ [key]: !room[key] }),
    });
  return html`
    <div class="row ticks">
      ${box("locked", "Lock the room")} ${box("starts_when_full", "Start when full")}
      ${box("hints", "Allow hints")}
    </div>`;
}

/** @param {Lounge} lounge */
function joinForm({ room, variant, mayJoin, actions, nameFault }) {
  if (!mayJoin) {
    return html`
      <p class="caution">The host has locked this room. Stay here to join if they unlock it, or to watch.</p>
      <a class="button" href=${address("/")}>Back to the start</a>`;
  }
  if (room.members.length >= variant.players) {
    return html`
      <p class="caution">This room is full. Stay here to take a seat that comes free, or to watch.</p>
      <a class="button" href=${address("/")}>Back to the start</a>`;
  }
  return html`
    <form class="stack" @submit=${submitted(() => actions.join())}>
      ${nameField()} ${nameFault.view} ${room.listed ? PUBLIC_NAME : nothing}
      <button class="primary large">Join</button>
    </form>`;
}

/** @param {Lounge} lounge */
function invitationView({ room: { code, url }, qr }) {
  return html`
    <section class="card centred">
      <h2>Invite friends</h2>
      <p class="big-figure code"><span class="unseen">Room code </span>${code}</p>
      <div class="row">
        <button @click=${() => copyLink(url)}>${icon("link")}Copy link</button>${shareButton(url)}
      </div>
      ${loopbackWarning(url)}
      ${qr ? html`<img class="qr" src=${qr} alt="QR code of the room’s link">` : html`<div class="qr"></div>`}
      <p class="quiet small link">${url}</p>
    </section>`;
}

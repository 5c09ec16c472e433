// What a room looks like to its host, its members and someone who has just followed the link.

import { pawnBadge } from "../board/pieces.js";
import { address } from "../browser/address.js";
import { timer } from "../browser/time.js";
import { rich, t } from "../language/words.js";
import { pushOffer } from "../push/views.js";
import { describeClocks } from "../ui/clock-choice.js";
import { submitted } from "../ui/element.js";
import { deadEndView } from "../ui/failure.js";
import { nameField, switchField } from "../ui/fields.js";
import { icon } from "../ui/icons.js";
import { colourName, describeVariant, levelName, nameOf } from "../ui/names.js";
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
  <p class="caution">${t("game-is-listed")}</p>`;

/** @param {Lounge} lounge */
export function roomView(lounge) {
  const { room, variant, you, leftMs } = lounge;
  if (room.status === "closed") {
    const why = room.reason === "host_left" ? t("its-host-left") : t("room-expired");
    const last = html`<a class="button" href=${address(`/g/${room.rematch_of}`)}>${t("back-to-the-last-game")}</a>`;
    return deadEndView(t("this-room-has-closed"), why, room.rematch_of ? last : nothing);
  }
  if (lounge.isRemoved) {
    return deadEndView(t("not-in-room"), t("not-in-room-why"));
  }
  if (room.status === "started") {
    const watch = html`<a class="button primary" href=${address(`/g/${room.game}`)}>${t("watch")}</a>`;
    return deadEndView(t("this-game-has-started"), t("you-can-still-watch-it"), watch);
  }
  const host = room.members.find(({ player }) => player === room.host);
  const title = host
    ? rich("room-of", { name: nameOf(host) })
    : t("room-named", { code: room.code });
  return html`
    <div class="room">
      <section class="card">
        <h1>${you === room.host ? t("your-room") : title}</h1>
        <p class="quiet">${describeVariant(variant)}<br>${optionsOf(room)}</p>
        <ol class="members" aria-label=${t("seats")}>${variant.seats.map((_, seat) => seatView(lounge, seat))}</ol>
        ${room.left_out.map(
          (one) =>
            html`<p class="quiet small">${rich("left-out", { name: nameOf(one), cause: one.cause })}</p>`,
        )}
        ${you ? memberControls(lounge) : joinForm(lounge)}
        ${you === room.host ? hostSwitches(lounge) : nothing}
        <p class="quiet small">
          ${room.starts_when_full ? t("room-starts-when-full") : ""} 
          ${t("room-computers", { level: levelName(room.level) })}
          ${rich("room-closes-in", { time: timer(leftMs) })}
        </p>
        ${you && room.speed === "daily" ? dailyNote(lounge) : nothing}
      </section>
      ${you ? invitationView(lounge) : nothing}
    </div>`;
}

/** @param {Lounge} lounge */
const dailyNote = ({ redraw }) => html`
  <p class="small">${t("room-daily-wait")}</p>
  ${pushOffer(redraw, t("notify-me-of-my-turns"))}`;

/** @param {Room} room */
function optionsOf({ host_plays, listed, hints, locked, ...times }) {
  const options = [
    describeClocks(times),
    !host_plays && t("fact-host-does-not-play"),
    hints && t("fact-hints-allowed"),
    locked && t("fact-locked"),
    listed && t("fact-listed"),
  ];
  return options.filter(Boolean).join(" · ");
}

/** @param {Lounge} lounge @param {number} seat */
function seatView({ room, variant, you, isAway, actions }, seat) {
  const member = room.members.find((one) => one.seat === seat);
  const { colour } = variant.seats[seat];
  const badge = pawnBadge(colour);
  if (!member)
    return html`<li class="empty">${badge}<span class="name">${t("empty-seat")}</span></li>`;
  const roles = [member.player === you && t("you"), member.player === room.host && t("host")];
  const hasNamesake = room.members.some((one) => one !== member && one.name === member.name);
  const name = hasNamesake
    ? t("name-with-colour", { name: member.name, colour: colourName(colour) })
    : member.name;
  const onRemove = () => actions.remove(member.player, name);
  const remove = html`
    <button class="square plain" aria-label=${t("remove-name", { name })} @click=${onRemove}>${icon("cross")}</button>`;
  return html`
    <li>
      ${badge}<span class="name">${nameOf({ name })}</span>
      ${member.player !== you && isAway(member) ? html`<span class="tag away">${t("away")}</span>` : nothing}
      ${roles.filter(Boolean).map((role) => html`<span class="tag">${role}</span>`)}
      ${you === room.host && member.player !== you ? remove : nothing}
    </li>`;
}

/** @param {Lounge} lounge */
function memberControls({ room, you, actions }) {
  const start = html`<button class="primary large" @click=${actions.start}>${t("start")}</button>`;
  const awaited =
    room.speed === "daily" && room.starts_when_full
      ? "room-waits-for-players"
      : "room-waits-for-host";
  return html`
    <div class="row">
      ${you === room.host ? start : html`<p class="waiting">${t(awaited)}</p>`}
      <button class="narrow" @click=${actions.leave}>${t("leave")}</button>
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
      ${box("locked", t("lock-the-room"))} ${box("starts_when_full", t("start-when-full"))}
      ${box("hints", t("allow-hints"))}
    </div>`;
}

/** @param {Lounge} lounge */
function joinForm({ room, variant, mayJoin, actions, nameFault }) {
  if (!mayJoin) {
    return html`
      <p class="caution">${t("room-locked-to-you")}</p>
      <a class="button" href=${address("/")}>${t("back-to-the-start")}</a>`;
  }
  if (room.members.length >= variant.players) {
    return html`
      <p class="caution">${t("room-full-to-you")}</p>
      <a class="button" href=${address("/")}>${t("back-to-the-start")}</a>`;
  }
  return html`
    <form class="stack join-room" @submit=${submitted(() => actions.join())}>
      ${nameField()} ${nameFault.view} ${room.listed ? PUBLIC_NAME : nothing}
      <button class="primary large">${t("join")}</button>
    </form>`;
}

/** @param {Lounge} lounge */
function invitationView({ room: { code, url, locked }, qr }) {
  if (locked) {
    return html`
      <section class="card centred">
        <h2>${t("room-is-locked")}</h2>
        <p class="quiet">${t("room-is-locked-text")}</p>
      </section>`;
  }
  return html`
    <section class="card centred">
      <h2>${t("invite-friends")}</h2>
      <p class="big-figure code"><span class="unseen">${t("room-code")} </span>${code}</p>
      <div class="row">
        <button @click=${() => copyLink(url)}>${icon("link")}${t("copy-link")}</button>${shareButton(url)}
      </div>
      ${loopbackWarning(url)}
      ${qr ? html`<img class="qr" src=${qr} alt=${t("room-qr-code")}>` : html`<div class="qr"></div>`}
      <p class="quiet small link">${url}</p>
    </section>`;
}

// A room, from its link to its start.

import { every, onEachSecond, onWake } from "../browser/time.js";
import { t } from "../language/words.js";
import * as api from "../server/api.js";
import { currentGuest, identify } from "../server/guest.js";
import { useTypedName } from "../server/name.js";
import { openSocket } from "../server/socket.js";
import { confirm } from "../ui/confirm.js";
import { decide } from "../ui/decision.js";
import { FieldFault, isAboutAName } from "../ui/fields.js";
import { variantById } from "../ui/names.js";
import { action, announce, ignoreRefusal, persist, showConnectionLost } from "../ui/notices.js";
import { agreesToGiveUp, leaveRoom } from "./giving-up.js";
import { findOpenRoom, isHostOf, isIn, isWaitedIn, ownRoomCode, setOwnRoom } from "./own-room.js";
import { roomView } from "./room-view.js";

/** @import { Visit } from "../router.js" */
/** @import { Member, Room } from "../server/types.js" */

const REFRESH_MS = 5_000; // only members are told of changes
// Whoever comes to this screen is without a socket for a moment, and a new one is told of in 2 s.
const AWAY_AFTER_MS = 4_000;
const CLOSING = {
  question: t("close-this-room"),
  consequence: t("close-room-consequence"),
  yes: t("close-it"),
};

/** @param {string} name */
const removing = (name) => ({
  question: t("remove-name-question", { name }),
  consequence: t("remove-member-consequence"),
  yes: t("remove"),
  no: t("cancel"),
});

/** @param {Visit} visit */
export async function roomScreen(visit) {
  const [variants, first] = await persist(visit.signal, () =>
    Promise.all([api.variants(), identify().then(() => api.room(visit.key))]),
  );
  const { code } = first;
  const variant = variantById(variants, first.variant);
  let room = first;
  let closesAt = 0;
  let isListening = false;
  let changes = 0;
  let qr = "";
  /** @type {Promise<Blob> | undefined} */
  let qrRequest;
  /** @type {Map<string, number>} Since when each member has been seen with no socket. */
  const absences = new Map();
  const nameFault = new FieldFault(draw, isAboutAName);
  const leftMs = () => closesAt - performance.now();

  const actions = {
    join: action(() => nameFault.catching(join)),
    start: action(() => api.actInRoom(code, "start").then(show)),
    remove: action(async (/** @type {string} */ player, /** @type {string} */ name) => {
      const decision = await decide(visit.signal, {
        read: async () => room,
        ask: () => confirm(removing(name), visit.signal),
        send: () => api.removeMember(code, player),
        wasDone: async () => (await api.room(code)).removed.includes(player),
      });
      if (decision) await refresh();
    }),
    /** @param {Partial<Room>} difference Shown at once, and taken back if it is refused. */
    change(difference) {
      show({ ...room, ...difference });
      action(() => api.changeRoom(code, difference).finally(refresh))();
    },
    leave: action(async () => {
      /** @param {Room} now */
      const closesIt = (now) =>
        isHostOf(now) && now.members.some(({ player }) => player !== now.host);
      /** @param {Room} now */
      const ask = (now) => !closesIt(now) || confirm(CLOSING, visit.signal);
      if (!(await leaveRoom(code, ask, visit.signal))) return;
      if (ownRoomCode() === code) setOwnRoom(null);
      visit.go("/");
    }),
  };

  async function join() {
    const other = isWaitedIn(room) ? await findOpenRoom() : undefined;
    if (other?.code !== code && !(await agreesToGiveUp(other, visit.signal))) return;
    await useTypedName();
    try {
      show(await api.actInRoom(code, "join"));
    } catch (error) {
      await refresh(); // which shows a room that is now full or locked as it is
      throw error;
    }
  }

  /** Read the room again, unless a newer word of it overtakes the answer. */
  async function refresh() {
    const before = changes;
    const latest = await api.room(code).catch((error) => {
      ignoreRefusal(error);
      if (error.code === "unknown_room") visit.fail(error);
    });
    if (latest && (changes === before || latest.game)) show(latest);
  }

  /** @param {Room} latest */
  function show(latest) {
    changes++;
    if (visit.signal.aborted) return;
    if (latest.game && isIn(latest)) return visit.redirect(`/g/${latest.game}`);
    for (const { player, name, connected } of latest.members) {
      if (connected) absences.delete(player);
      else if (!absences.has(player)) absences.set(player, performance.now());
      if (room.members.every((member) => member.player !== player))
        announce(t("name-joined", { name }));
    }
    if (isIn(latest) && isWaitedIn(latest)) setOwnRoom(code);
    else if (ownRoomCode() === code) setOwnRoom(null);
    room = latest;
    closesAt = performance.now() + (room.closes_in_ms ?? 0);
    if (isIn(room) && !isListening) listen();
    if (isIn(room) && !qr) fetchQrCode().catch(ignoreRefusal);
    draw();
  }

  /** An `img` cannot send the token. */
  async function fetchQrCode() {
    qrRequest ??= api.qrCode(code).finally(() => {
      qrRequest = undefined;
    });
    qr = `data:image/svg+xml,${encodeURIComponent(await (await qrRequest).text())}`;
    draw();
  }

  /** @param {Member} member */
  const isAway = ({ player }) =>
    isWaitedIn(room) && performance.now() - (absences.get(player) ?? Infinity) > AWAY_AFTER_MS;

  function listen() {
    isListening = true;
    openSocket(visit.signal, {
      onLost: showConnectionLost,
      onMessage(message) {
        if (message.type === "welcome" || message.type === "matched") refresh();
        if (message.type === "room" && message.room.code === code) show(message.room);
      },
    });
  }

  function draw() {
    const you = isIn(room) ? (currentGuest()?.id ?? null) : null;
    const isRemoved = room.removed.includes(currentGuest()?.id ?? "");
    const mayJoin =
      !room.locked || room.left_out.some(({ player }) => player === currentGuest()?.id);
    const lounge = {
      room,
      variant,
      you,
      isRemoved,
      mayJoin,
      isAway,
      qr,
      leftMs: leftMs(),
      actions,
      nameFault,
      redraw: draw,
    };
    visit.draw(t("room-named", { code }), roomView(lounge));
  }

  show(first);
  onEachSecond(leftMs, visit.signal, draw);
  onWake(visit.signal, refresh);
  every(REFRESH_MS, visit.signal, () => room.status === "open" && refresh());
}

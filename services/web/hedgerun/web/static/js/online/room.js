// A room, from its link to its start.

import { every, onEachSecond, onWake } from "../browser/time.js";
import { Refusal } from "../sdk/http.js";
import * as api from "../server/api.js";
import { currentGuest, identify, rename } from "../server/guest.js";
import { openSocket } from "../server/socket.js";
import { confirm } from "../ui/confirm.js";
import { variantById } from "../ui/names.js";
import {
  action,
  announce,
  ignoreRefusal,
  persist,
  showConnectionLost,
  toast,
} from "../ui/notices.js";
import {
  agreesToGiveUp,
  findOpenRoom,
  isHostOf,
  isIn,
  ownRoomCode,
  setOwnRoom,
} from "./own-room.js";
import { roomView } from "./room-view.js";

/** @import { Visit } from "../router.js" */
/** @import { Member, Room } from "../server/types.js" */

const REFRESH_MS = 5_000; // only members are told of changes
const ARRIVAL_MS = 4_000; // a newcomer's socket opens just after they join, and is told of in 2 s
const CLOSING = {
  question: "Close this room?",
  consequence: "You are its host, so it closes for everyone when you leave.",
  yes: "Close it",
};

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
  let isRemoved = false;
  let qr = "";
  /** @type {Promise<Blob> | undefined} */
  let qrRequest;
  /** @type {Map<string, number>} */
  const arrivals = new Map();
  const leftMs = () => closesAt - performance.now();

  const actions = {
    join: action(async (/** @type {string} */ name) => {
      const other = await findOpenRoom();
      if (other?.code !== code && !(await agreesToGiveUp(other, visit.signal))) return;
      await rename(name);
      try {
        show(await api.actInRoom(code, "join"));
      } catch (error) {
        if (!(error instanceof Refusal && error.cause === "removed")) throw error;
        isRemoved = true;
        draw();
      }
    }),
    start: action(() => api.actInRoom(code, "start").then(show)),
    remove: action((/** @type {string} */ player) => api.removeMember(code, player).then(show)),
    leave: action(async () => {
      const closesIt = isHostOf(room) && room.members.some(({ player }) => player !== room.host);
      if (closesIt && !(await confirm(CLOSING, visit.signal))) return;
      await api.actInRoom(code, "leave");
      setOwnRoom(null);
      visit.go("/");
    }),
  };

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
    for (const { player, name } of latest.members) {
      if (room.members.some((member) => member.player === player)) continue;
      arrivals.set(player, performance.now());
      announce(`${name} joined.`);
    }
    if (isIn(latest) && latest.status === "open") setOwnRoom(code);
    else if (ownRoomCode() === code) setOwnRoom(null);
    if (isIn(room) && !isIn(latest)) toast("You are no longer in the room.");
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
  const isAway = ({ player, connected }) =>
    !connected && performance.now() - (arrivals.get(player) ?? -ARRIVAL_MS) > ARRIVAL_MS;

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
    const lounge = { room, variant, you, isRemoved, isAway, qr, leftMs: leftMs(), actions };
    visit.draw(`Room ${code}`, roomView(lounge));
  }

  show(first);
  onEachSecond(leftMs, visit.signal, draw);
  onWake(visit.signal, refresh);
  every(REFRESH_MS, visit.signal, () => room.status === "open" && refresh());
}

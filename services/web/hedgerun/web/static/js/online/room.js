// A room, from its link to its start.

import { every, onEachSecond, onWake } from "../browser/time.js";
import * as api from "../server/api.js";
import { currentGuest, identify, rename } from "../server/guest.js";
import { Socket } from "../server/socket.js";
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
import { roomView } from "./room-view.js";

/** @import { Visit } from "../router.js" */
/** @import { Room } from "../server/types.js" */

const REFRESH_MS = 5_000; // only members are told of changes
const CLOSING = {
  question: "Close this room?",
  consequence: "You are its host, so it closes for everyone when you leave.",
  yes: "Close it",
};

/** @param {Room} room */
const isMemberOf = (room) => room.members.some(({ player }) => player === currentGuest()?.id);

/** @param {Visit} visit */
export async function roomScreen(visit) {
  const [variants, first] = await persist(visit.signal, () =>
    Promise.all([api.variants(), api.room(visit.key), identify()]),
  );
  const { code } = first;
  const variant = variantById(variants, first.variant);
  let room = first;
  let closesAt = 0;
  let isListening = false;
  let changes = 0;
  const leftMs = () => closesAt - performance.now();

  const actions = {
    join: action(async (/** @type {string} */ name) => {
      await rename(name);
      show(await api.actInRoom(code, "join"));
    }),
    start: action(() => api.actInRoom(code, "start").then(show)),
    remove: action((/** @type {string} */ player) => api.removeMember(code, player).then(show)),
    leave: action(async () => {
      const closesIt = room.host === currentGuest()?.id && room.members.length > 1;
      if (closesIt && !(await confirm(CLOSING, visit.signal))) return;
      await api.actInRoom(code, "leave");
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
    if (latest.game && isMemberOf(latest)) return visit.redirect(`/g/${latest.game}`);
    for (const { player, name } of latest.members) {
      if (!room.members.some((member) => member.player === player)) announce(`${name} joined.`);
    }
    if (isMemberOf(room) && !isMemberOf(latest)) toast("You are no longer in the room.");
    room = latest;
    closesAt = performance.now() + (room.closes_in_ms ?? 0);
    if (isMemberOf(room) && !isListening) listen();
    draw();
  }

  function listen() {
    isListening = true;
    new Socket(visit.signal, {
      onLost: showConnectionLost,
      onMessage(message) {
        if (message.type === "welcome" || message.type === "matched") refresh();
        if (message.type === "room" && message.room.code === code) show(message.room);
      },
    });
  }

  function draw() {
    const you = isMemberOf(room) ? (currentGuest()?.id ?? null) : null;
    visit.draw(`Room ${code}`, roomView({ room, variant, you, leftMs: leftMs(), actions }));
  }

  show(first);
  onEachSecond(leftMs, visit.signal, draw);
  onWake(visit.signal, refresh);
  every(REFRESH_MS, visit.signal, () => room.status === "open" && refresh());
}

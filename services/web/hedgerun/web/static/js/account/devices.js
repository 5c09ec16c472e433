// The player's devices and recovery code: the two ways to keep a player.

import { every } from "../browser/time.js";
import { confirm } from "../ui/confirm.js";
import { decide, isDeciding } from "../ui/decision.js";
import { action, ignoreRefusal, toast } from "../ui/notices.js";
import { html, nothing } from "../vendor/lit-html.js";
import * as api from "./api.js";
import { linkPanel } from "./new-link.js";
import { recoveryPanel } from "./recovery.js";
import { signOut } from "./switch.js";

/** @import { Visit } from "../router.js" */
/** @import { Device, Devices } from "../server/types.js" */

const LOOK_EVERY_MS = 3_000; // nothing announces that a link has been used
const DATE = new Intl.DateTimeFormat(undefined, { dateStyle: "medium" });
const TIME = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "medium" });

/** @param {Devices} list */
const idsIn = ({ devices }) => devices.map(({ id }) => id).join();

/** @param {Visit} visit @param {() => void} draw @param {Devices} first */
export function deviceCards(visit, draw, first) {
  let list = first;
  /** @type {Devices | undefined} As it was just after the code on show was made. */
  let withCode;
  let isCodeInDoubt = false;
  const link = linkPanel(visit.signal, draw);
  const recovery = recoveryPanel(visit.signal, draw, async () => {
    isCodeInDoubt = false;
    withCode = (await api.devices().catch(ignoreRefusal)) ?? undefined;
    list = withCode ?? { ...list, has_recovery_code: true };
  });

  async function refresh() {
    const before = list;
    const latest = await api.devices();
    if (list !== before) return list; // a change that was made here has overtaken the answer
    list = latest;
    const added = list.devices.find(({ id }) => before.devices.every((device) => device.id !== id));
    // With the same devices, it is the code that has changed, and the one on show is void.
    if (withCode && withCode.revision !== list.revision && idsIn(withCode) === idsIn(list)) {
      withCode = undefined;
      recovery.hide();
    }
    if (added && link.isOpen()) {
      link.close();
      toast(`${added.label} is linked.`);
    }
    draw();
    return list;
  }

  const remove = action(async (/** @type {Device} */ device) => {
    /** @param {Devices | null} now */
    const isGone = (now) => !now?.devices.some(({ id }) => id === device.id);
    const decision = await decide(visit.signal, {
      read: refresh,
      ask: (now) => !isGone(now) && confirm(removing(device, now), visit.signal),
      send: ({ revision }) =>
        api.removeDevice(device.id, revision).catch((error) => {
          if (error.code !== "unknown_device") throw error; // removed already, which is as good
        }),
      wasDone: async () => isGone(await (device.current ? api.devicesIfAny() : api.devices())),
    });
    if (!decision) return;
    if (device.current) {
      await signOut();
      return visit.redirect("/me");
    }
    link.close(); // the server has ended it
    withCode = undefined;
    recovery.hide();
    toast(`${device.label} was removed.`);
    isCodeInDoubt = (await refresh()).has_recovery_code;
    draw();
  });

  every(LOOK_EVERY_MS, visit.signal, () => {
    if (link.isOpen() && !isDeciding()) refresh().catch(ignoreRefusal);
  });

  const doubt = html`
    <p class="caution" role="status">
      Whoever has the removed device may know your recovery code, and could come back with it.
      Make a new one to stop that.
    </p>`;

  const view = () => html`
    <section class="card" aria-labelledby="devices">
      <h2 id="devices">Devices</h2>
      <ul class="devices">${list.devices.map((device) => deviceRow(device, remove))}</ul>
      ${link.view()}
    </section>
    <section class="card" aria-labelledby="recovery">
      <h2 id="recovery">Recovery code</h2>
      <p class="quiet">
        ${list.has_recovery_code ? "You have one." : "You have none yet."}
        It brings back your games and ratings if you lose your devices or clear this browser.
      </p>
      ${isCodeInDoubt ? doubt : nothing}
      ${recovery.view(list.has_recovery_code ? "Make a new recovery code" : "Make a recovery code")}
    </section>`;

  return { view, refresh };
}

/** @param {Device} device @param {(device: Device) => void} remove */
function deviceRow(device, remove) {
  const { label, current, last_seen, added_at } = device;
  const seen = last_seen ? `Last used ${DATE.format(new Date(last_seen))}` : "";
  return html`
    <li>
      <b>${label}</b>
      <span class="quiet small">
        ${current ? "This device" : seen}${added_at ? html`<br>Added ${TIME.format(new Date(added_at))}` : nothing}
      </span>
      <button aria-label=${current ? "Sign out" : `Remove ${label}`} @click=${() => remove(device)}>
        ${current ? "Sign out" : "Remove"}
      </button>
    </li>`;
}

/** @param {Device} device @param {Devices} list */
function removing({ label, current }, { devices, has_recovery_code }) {
  const isLastWayIn = devices.length === 1 && !has_recovery_code;
  const wayBack = isLastWayIn
    ? "You have no recovery code and no other device, so you will lose your games and ratings for good."
    : "To come back, you will need your recovery code or a link from another device.";
  return current
    ? { question: "Sign out of this device?", consequence: wayBack, yes: "Sign out", no: "Cancel" }
    : {
        question: `Remove ${label}?`,
        consequence: "It can no longer play as you. Links that are not yet used stop working too.",
        yes: "Remove",
        no: "Cancel",
      };
}

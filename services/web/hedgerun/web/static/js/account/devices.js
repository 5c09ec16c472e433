// The player's devices and recovery code: the two ways to keep a player.

import { every } from "../browser/time.js";
import { confirm } from "../ui/confirm.js";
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

/** @param {Visit} visit @param {() => void} draw @param {Devices} first */
export function deviceCards(visit, draw, first) {
  let { devices, has_recovery_code: hasCode } = first;
  let isCodeInDoubt = false;
  const link = linkPanel(visit.signal, draw);
  const recovery = recoveryPanel(visit.signal, draw, () => {
    hasCode = true;
    isCodeInDoubt = false;
  });

  async function refresh() {
    const before = devices;
    ({ devices, has_recovery_code: hasCode } = await api.devices());
    const added = devices.find(({ id }) => before.every((device) => device.id !== id));
    if (added && link.isOpen()) {
      link.close();
      toast(`${added.label} is linked.`);
    }
    draw();
  }

  const remove = action(async (/** @type {Device} */ device) => {
    const isLastWayIn = devices.length === 1 && !hasCode;
    if (!(await confirm(removing(device, isLastWayIn), visit.signal))) return;
    await api.removeDevice(device.id).catch((error) => {
      if (error.code !== "unknown_device") throw error; // removed already, which is as good
    });
    if (device.current) {
      await signOut();
      return visit.redirect("/me");
    }
    devices = devices.filter(({ id }) => id !== device.id);
    link.close(); // the server has ended it
    recovery.hide();
    draw();
    await refresh(); // the removed device may have made a recovery code
    isCodeInDoubt = hasCode;
    toast(`${device.label} was removed.`);
    draw();
  });

  every(LOOK_EVERY_MS, visit.signal, () => link.isOpen() && refresh().catch(ignoreRefusal));

  const doubt = html`
    <p class="caution" role="status">
      Whoever has the removed device may know your recovery code, and could come back with it.
      Make a new one to stop that.
    </p>`;

  return () => html`
    <section class="card" aria-labelledby="devices">
      <h2 id="devices">Devices</h2>
      <ul class="devices">${devices.map((device) => deviceRow(device, remove))}</ul>
      ${link.view()}
    </section>
    <section class="card" aria-labelledby="recovery">
      <h2 id="recovery">Recovery code</h2>
      <p class="quiet">
        ${hasCode ? "You have one." : "You have none yet."}
        It brings back your games and ratings if you lose your devices or clear this browser.
      </p>
      ${isCodeInDoubt ? doubt : nothing}
      ${recovery.view(hasCode, hasCode ? "Make a new recovery code" : "Make a recovery code")}
    </section>`;
}

/** @param {Device} device @param {(device: Device) => void} remove */
function deviceRow(device, remove) {
  const { label, current, last_seen } = device;
  const seen = last_seen ? `Last used ${DATE.format(new Date(last_seen))}` : "";
  return html`
    <li>
      <b>${label}</b>
      <span class="quiet small">${current ? "This device" : seen}</span>
      <button aria-label=${current ? "Sign out" : `Remove ${label}`} @click=${() => remove(device)}>
        ${current ? "Sign out" : "Remove"}
      </button>
    </li>`;
}

/** @param {Device} device @param {boolean} isLastWayIn */
function removing({ label, current }, isLastWayIn) {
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

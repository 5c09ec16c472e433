// The player's devices and recovery code: the two ways to keep a player.

import { every } from "../browser/time.js";
import { locale, t } from "../language/words.js";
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
const DATE = new Intl.DateTimeFormat(locale, { dateStyle: "medium" });
const TIME = new Intl.DateTimeFormat(locale, { dateStyle: "medium", timeStyle: "medium" });

/** The server's label is in English, such as "Firefox on Linux".
 * @param {Device} device */
function labelOf({ label }) {
  const [browser, system] = label.split(" on ");
  if (system) return t("device-label", { browser, system });
  return label === "Unknown device" ? t("device-unknown") : label;
}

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
      toast(t("device-linked", { device: labelOf(added) }));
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
    toast(t("device-removed", { device: labelOf(device) }));
    isCodeInDoubt = (await refresh()).has_recovery_code;
    draw();
  });

  every(LOOK_EVERY_MS, visit.signal, () => {
    if (link.isOpen() && !isDeciding()) refresh().catch(ignoreRefusal);
  });

  const doubt = html`
    <p class="caution" role="status">
      ${t("recovery-in-doubt")}
    </p>`;

  const view = () => html`
    <section class="card" aria-labelledby="devices">
      <h2 id="devices">${t("devices")}</h2>
      <ul class="devices">${list.devices.map((device) => deviceRow(device, remove))}</ul>
      ${link.view()}
    </section>
    <section class="card" aria-labelledby="recovery">
      <h2 id="recovery">${t("recovery-code")}</h2>
      <p class="quiet">
        ${t(list.has_recovery_code ? "recovery-have" : "recovery-none")} ${t("recovery-purpose")}
      </p>
      ${isCodeInDoubt ? doubt : nothing}
      ${recovery.view(list.has_recovery_code ? t("make-a-new-recovery-code") : t("make-a-recovery-code"))}
    </section>`;

  return { view, refresh };
}

/** @param {Device} device @param {(device: Device) => void} remove */
function deviceRow(device, remove) {
  const { current, last_seen, added_at } = device;
  const label = labelOf(device);
  const seen = last_seen ? t("device-last-used", { date: DATE.format(new Date(last_seen)) }) : "";
  return html`
    <li>
      <b>${label}</b>
      <span class="quiet small">
        ${current ? t("this-device") : seen}${added_at ? html`<br>${t("device-added", { date: TIME.format(new Date(added_at)) })}` : nothing}
      </span>
      <button aria-label=${current ? t("sign-out") : t("remove-name", { name: label })} @click=${() => remove(device)}>
        ${current ? t("sign-out") : t("remove")}
      </button>
    </li>`;
}

/** @param {Device} device @param {Devices} list */
function removing(device, { devices, has_recovery_code }) {
  const isLastWayIn = devices.length === 1 && !has_recovery_code;
  const wayBack = isLastWayIn ? t("sign-out-last-device") : t("sign-out-way-back");
  return device.current
    ? {
        question: t("sign-out-of-this-device"),
        consequence: wayBack,
        yes: t("sign-out"),
        no: t("cancel"),
      }
    : {
        question: t("remove-name-question", { name: labelOf(device) }),
        consequence: t("remove-device-consequence"),
        yes: t("remove"),
        no: t("cancel"),
      };
}

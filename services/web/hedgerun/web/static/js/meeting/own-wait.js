// A wait for people only, which goes on while the player looks at other screens.

import { load, save } from "../browser/storage.js";
import { currentGuest } from "../server/guest.js";

/** @import { Ticket } from "../server/types.js" */

/** @returns {string | null} The variant. */
export function awaitedVariant() {
  const wait = load("wait", { player: "", variant: null });
  return wait.player === currentGuest()?.id ? wait.variant : null;
}

/** @param {Ticket | null} ticket */
export function keepWait(ticket) {
  const waits = ticket?.status === "waiting" && ticket.people_only;
  save("wait", waits ? { player: currentGuest()?.id, variant: ticket.variant } : null);
}

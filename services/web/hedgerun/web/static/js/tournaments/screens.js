// Which screen an address under /t/ stands for.

import { loadStyles } from "../ui/element.js";
import { newTournamentScreen } from "./form.js";
import { isAtProjector } from "./own-tournament.js";
import { projectorScreen } from "./projector.js";
import { tournamentScreen } from "./screen.js";

/** @type {import("../router.js").Screen} */
export async function screenByAddress(visit) {
  if (visit.key === "new") return newTournamentScreen(visit);
  if (!isAtProjector()) return tournamentScreen(visit);
  await loadStyles("projector");
  return projectorScreen(visit);
}

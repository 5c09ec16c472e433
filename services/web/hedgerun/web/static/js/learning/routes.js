// Each pawn's shortest route in the position on show, while the player has them switched on.

import { showRoutes } from "../browser/switches.js";
import { routes } from "../rules/position.js";

/** @type {(...args: Parameters<typeof routes>) => ReturnType<typeof routes> | null} */
export const routesOnShow = (variant, board) => (showRoutes.isOn() ? routes(variant, board) : null);

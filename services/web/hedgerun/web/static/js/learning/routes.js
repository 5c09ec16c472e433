// Each pawn's shortest route in the position on show, while the player has them switched on.

import { showRoutes } from "../browser/switches.js";
import { ignoreRefusal } from "../ui/notices.js";
import { position } from "./api.js";

/** @import { Source } from "../server/types.js" */

export class Routes {
  #key = "";
  /** @type {(string[] | null)[] | undefined} */
  #routes;
  #isAsking = false;
  #onChange;

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
  }

  /** Nothing until the server has answered. One request at a time, however fast the moves go by.
   * @param {Source} source */
  of({ variant, starter, moves }) {
    if (!showRoutes.isOn()) return null;
    const key = [variant, starter, ...moves].join(" ");
    if (key === this.#key) return this.#routes;
    if (!this.#isAsking) this.#ask(key, { variant, starter, moves });
    return null;
  }

  /** @param {string} key @param {Source} source */
  async #ask(key, source) {
    this.#isAsking = true;
    this.#routes = (await position(source).catch(ignoreRefusal))?.routes;
    this.#key = key;
    this.#isAsking = false;
    this.#onChange();
  }
}

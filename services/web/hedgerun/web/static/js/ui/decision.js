// The one way to do what cannot be undone: read, ask, and send what the answer was based on.

import { Refusal } from "../sdk/http.js";
import { SIGNED_OUT } from "../server/http.js";
import { persist } from "./notices.js";

/** After these, the server may have done it all the same. */
const UNSURE = ["unreachable", "unavailable", SIGNED_OUT.code];

let underWay = 0;

/** For a screen that follows other devices, and must not take its own change for theirs. */
export const isDeciding = () => underWay > 0;

/** @template Answer @param {() => Promise<Answer>} work */
export function whileDeciding(work) {
  underWay++;
  return work().finally(() => underWay--);
}

/**
 * If things change while the question is open, the server refuses, and the question comes again.
 * @template State, Answer
 * @param {AbortSignal} signal
 * @param {object} steps
 * @param {() => Promise<State>} steps.read
 * @param {(state: State) => boolean | Promise<boolean>} steps.ask
 * @param {(state: State) => Promise<Answer>} steps.send
 * @param {(before: State) => Promise<boolean>} steps.wasDone For when the answer is lost.
 * @returns {Promise<{answer?: Answer} | null>} Null if the player said no.
 */
export function decide(signal, steps) {
  return whileDeciding(async () => {
    const state = await steps.read();
    if (!(await steps.ask(state))) return null;
    return await steps.send(state).then(
      (answer) => ({ answer }),
      async (error) => {
        const code = error instanceof Refusal ? error.code : "";
        if (code === "changed") return decide(signal, steps);
        if (UNSURE.includes(code) && (await persist(signal, () => steps.wasDone(state)))) return {};
        throw error;
      },
    );
  });
}

import type { Clock as ClockMessage, GameView } from "#schemas";
import type { Game } from "./state.js";
export type Times = Pick<ClockMessage, "turn" | "turn_ms" | "banks_ms"> & {
    resumes_in_ms?: number | null;
};
export declare class Clock {
    #private;
    /** @param {Times} times */
    constructor(times: Times);
    /** @param {GameView} game */
    static of({ turn, turn_ms, seats, resumes_in_ms }: GameView): Clock;
    /** Null in a game with no clock. */
    get turnMs(): number | null;
    /** What is left of a wait in which the server holds the turn, or null if it holds none. */
    get waitMs(): number | null;
    get isRunning(): boolean;
    /** Stand still, until the server's next times replace these. */
    pause(): void;
    get isShort(): boolean;
    /** Null in a game with no banks. A computer's turn costs none.
     * @param {Game} game */
    banksMs({ seats }: Game): number[] | null;
    /** @param {Game} game */
    stopped(game: Game): Clock;
}

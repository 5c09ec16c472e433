import type * as Api from "#schemas";
import type { Requests } from "./requests.js";
/** @import * as Api from "#schemas" */
/** @import { Requests } from "./requests.js" */
export declare class Puzzles {
    #private;
    /** @param {Requests} client */
    constructor(client: Requests);
    /** One that is near your rating, and new to you.
     * @param {{variant?: string, theme?: Api.PuzzleView["themes"][number]}} [choice]
     * @returns {Promise<Api.PuzzleView>} */
    next(choice?: {
        variant?: string;
        theme?: Api.PuzzleView["themes"][number];
    }): Promise<Api.PuzzleView>;
    daily(): Promise<Api.PuzzleView>;
    /** @param {string} id @returns {Promise<Api.PuzzleView>} */
    read(id: string): Promise<Api.PuzzleView>;
    /** @param {string} id @param {string[]} moves All since the puzzle's position, yours last.
     * @param {{give_up?: boolean}} [options] @returns {Promise<Api.AttemptView>} */
    attempt(id: string, moves: string[], options?: {
        give_up?: boolean;
    }): Promise<Api.AttemptView>;
    /** Your puzzle rating, your streak and your latest first attempts.
     * @returns {Promise<Api.PuzzleRecord>} */
    record(): Promise<Api.PuzzleRecord>;
    /** Those of a finished game of yours, as puzzles that only you can open.
     * @param {string} game @returns {Promise<Api.PuzzleView[]>} */
    missedWins(game: string): Promise<Api.PuzzleView[]>;
}

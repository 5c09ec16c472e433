import type { Draw, Ended, GameView, Moved, Presence, SeatChanged, SeatView } from "#schemas";
export type Happening = Moved | SeatChanged | Draw | Ended | Presence;
export type Seat = Omit<SeatView, "distance" | "timeouts" | "bank_ms" | "on_leaving">;
export type Game = Omit<GameView, "legal" | "turn_ms" | "resumes_in_ms" | "seats"> & {
    seats: Seat[];
};
/** @import { Draw, Ended, GameView, Moved, Presence, SeatChanged, SeatView } from "#schemas" */
/** @typedef {Moved | SeatChanged | Draw | Ended | Presence} Happening */
/** @typedef {Omit<SeatView, "distance" | "timeouts" | "bank_ms" | "on_leaving">} Seat */
/**
 * A game, without the fields that its events do not keep true.
 * @typedef {Omit<GameView, "legal" | "turn_ms" | "resumes_in_ms" | "seats"> & {seats: Seat[]}} Game
 */
/** @param {string} move */
export declare const isSquare: (move: string) => boolean;
/** @param {string} move */
export declare const isWall: (move: string) => boolean;
/** @param {GameView} view @returns {Game} */
export declare function gameIn({ legal, turn_ms, resumes_in_ms, seats, ...game }: GameView): Game;
/** @param {Game} game @param {Happening} event @returns {Game} */
export declare function after(game: Game, event: Happening): Game;
/** @param {Game} game @param {string | null} player */
export declare function isToMove(game: Game, player: string | null): boolean;

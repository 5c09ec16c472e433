import { PlayerCalls } from "./player-calls.js";
import type * as Api from "#schemas";
/** @import * as Api from "#schemas" */
export declare class GameCalls extends PlayerCalls {
    /** A game against computers, or on one device.
     * @param {Api.NewGame} setup @returns {Promise<Api.GameView>} */
    createGame(setup: Api.NewGame): Promise<Api.GameView>;
    /** @param {string} id @returns {Promise<Api.GameView>} */
    game(id: string): Promise<Api.GameView>;
    /** @returns {Promise<Api.LiveGames>} */
    liveGames(): Promise<Api.LiveGames>;
    /** Live games that anyone may watch.
     * @param {{variant?: string, limit?: number}} [which] @returns {Promise<Api.ListedGame[]>} */
    listedGames(which?: {
        variant?: string;
        limit?: number;
    }): Promise<Api.ListedGame[]>;
    /** @param {string} id @param {number} ply @param {string} move @returns {Promise<Api.Moved>} */
    move(id: string, ply: number, move: string): Promise<Api.Moved>;
    /** The game before your last move, under a new id. `ply` is the game's ply now.
     * @param {string} id @param {number} ply @returns {Promise<Api.GameView>} */
    takeBack(id: string, ply: number): Promise<Api.GameView>;
    /** @param {string} id @param {Api.LeavingRequest} [expected]
     * @returns {Promise<Api.GameView>} */
    leave(id: string, expected?: Api.LeavingRequest): Promise<Api.GameView>;
    /** Lose a game of two, or give up a seat in a larger one. The player stays for Play again.
     * @param {string} id @param {Api.LeavingRequest} [expected] @returns {Promise<Api.GameView>} */
    resign(id: string, expected?: Api.LeavingRequest): Promise<Api.GameView>;
    /** End a game with no winner, as the host of its room.
     * @param {string} id @returns {Promise<Api.GameView>} */
    endGame(id: string): Promise<Api.GameView>;
    /** Offer a draw, or accept the opponent's offer.
     * @param {string} id @returns {Promise<Api.GameView>} */
    offerDraw(id: string): Promise<Api.GameView>;
    /** It is refused if the offer no longer stands.
     * @param {string} id @returns {Promise<Api.GameView>} */
    acceptDraw(id: string): Promise<Api.GameView>;
    /** Decline the opponent's offer, or withdraw this player's own.
     * @param {string} id @returns {Promise<Api.GameView>} */
    declineDraw(id: string): Promise<Api.GameView>;
    /** Take your seat back from a computer.
     * @param {string} id @returns {Promise<Api.GameView>} */
    reclaim(id: string): Promise<Api.GameView>;
    /** @param {string} id @param {{after?: number}} [which]
     * @returns {Promise<Api.Events["events"]>} */
    events(id: string, which?: {
        after?: number;
    }): Promise<Api.Events["events"]>;
    /** @param {string} id @returns {Promise<string>} */
    record(id: string): Promise<string>;
    /** @returns {Promise<Api.VariantView[]>} */
    variants(): Promise<Api.VariantView[]>;
    /** The position after some moves, with its legal moves, distances and routes.
     * @param {Omit<Api.PositionRequest, "all">} source @returns {Promise<Api.LastPosition>} */
    position(source: Omit<Api.PositionRequest, "all">): Promise<Api.LastPosition>;
    /** The position after each of the moves.
     * @param {Omit<Api.PositionRequest, "all">} source @returns {Promise<Api.Positions>} */
    positions(source: Omit<Api.PositionRequest, "all">): Promise<Api.Positions>;
    /** How a file of records is encoded.
     * @param {Api.FileHead} head @returns {Promise<Api.Encoding>} */
    encoding(head: Api.FileHead): Promise<Api.Encoding>;
    /** @param {Api.HintRequest} source @returns {Promise<Api.Hint>} */
    hint(source: Api.HintRequest): Promise<Api.Hint>;
    /** @param {Api.AnalysisRequest} source @returns {Promise<Api.Analysis>} */
    analyse(source: Api.AnalysisRequest): Promise<Api.Analysis>;
    /** The plies that are done so far.
     * @param {string} id @returns {Promise<Api.Analysis>} */
    analysis(id: string): Promise<Api.Analysis>;
    /** The operator's notice.
     * @returns {Promise<Api.NoticeState>} */
    notice(): Promise<Api.NoticeState>;
}

import { Requests } from "./requests.js";
import type * as Api from "#schemas";
/** @import * as Api from "#schemas" */
export declare class AdminClient extends Requests {
    /** @param {string} url @param {string} key The server key. Never give it to a browser.
     * @param {{patienceMs?: number}} [options] As for a `Client`. */
    constructor(url: string, key: string, { patienceMs }?: {
        patienceMs?: number;
    });
    /** The one player of a user of your own site, with a new token.
     * @param {string} user @param {Api.UserRequest} [naming] @returns {Promise<Api.NewPlayer>} */
    user(user: string, naming?: Api.UserRequest): Promise<Api.NewPlayer>;
    /** A link that opens the page as this player, once.
     * @param {string} player @param {Api.SeatLinkRequest} [where]
     * @returns {Promise<Api.SeatLink>} */
    seatLink(player: string, where?: Api.SeatLinkRequest): Promise<Api.SeatLink>;
    /** Start a game with a player's id for each seat, or null for a computer.
     * @param {Api.TableRequest} table @param {string} [idempotencyKey]
     * @returns {Promise<Api.GameView>} */
    createGame(table: Api.TableRequest, idempotencyKey?: string): Promise<Api.GameView>;
    /** @param {{after?: string | null, limit?: number}} [page] @returns {Promise<Api.GamePage>} */
    games(page?: {
        after?: string | null;
        limit?: number;
    }): Promise<Api.GamePage>;
    /** @param {string} id @returns {Promise<Api.GameView>} */
    endGame(id: string): Promise<Api.GameView>;
    /** @param {{after?: string | null, limit?: number}} [page]
     * @returns {Promise<Api.ResultPage>} */
    results(page?: {
        after?: string | null;
        limit?: number;
    }): Promise<Api.ResultPage>;
    /** @param {{name?: string, banned?: boolean, after?: string | null, limit?: number}} [which]
     * @returns {Promise<Api.PlayerPage>} */
    players(which?: {
        name?: string;
        banned?: boolean;
        after?: string | null;
        limit?: number;
    }): Promise<Api.PlayerPage>;
    /** @param {string} id @param {Api.PlayerChange} change @returns {Promise<Api.AdminPlayer>} */
    changePlayer(id: string, change: Api.PlayerChange): Promise<Api.AdminPlayer>;
    /** @param {string} id */
    erasePlayer(id: string): Promise<void>;
    /** @param {{before?: string | null, limit?: number}} [page]
     * @returns {Promise<Api.TournamentPage>} */
    tournaments(page?: {
        before?: string | null;
        limit?: number;
    }): Promise<Api.TournamentPage>;
    /** @param {string} id @returns {Promise<Api.TournamentSummary>} */
    endTournament(id: string): Promise<Api.TournamentSummary>;
    /** @param {string} id */
    eraseTournament(id: string): Promise<void>;
    /** @returns {Promise<Api.NoticeState>} */
    notice(): Promise<Api.NoticeState>;
    /** @param {Api.NoticeRequest} notice @returns {Promise<Api.NoticeState>} */
    putNotice(notice: Api.NoticeRequest): Promise<Api.NoticeState>;
    removeNotice(): Promise<void>;
}

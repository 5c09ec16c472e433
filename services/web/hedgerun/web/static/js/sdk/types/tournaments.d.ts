import type * as Api from "#schemas";
import type { Client } from "./client.js";
export declare class Tournaments {
    #private;
    /** @param {Client} client */
    constructor(client: Client);
    /** Organise one. You play only if you also join it.
     * @param {Api.NewTournament} plan @returns {Promise<Api.TournamentView>} */
    create(plan: Api.NewTournament): Promise<Api.TournamentView>;
    /** @param {string} id @param {{top?: number}} [query] `top` cuts `standings` and `playing`.
     * @returns {Promise<Api.TournamentView>} */
    read(id: string, query?: {
        top?: number;
    }): Promise<Api.TournamentView>;
    /** Those that you have organised or joined, the newest first.
     * @param {{before?: string, limit?: number}} [query] @returns {Promise<Api.OwnTournaments>} */
    own(query?: {
        before?: string;
        limit?: number;
    }): Promise<Api.OwnTournaments>;
    /** Also to come back. @param {string} id @param {string} [name] For this tournament only.
     * @returns {Promise<Api.TournamentView>} */
    join(id: string, name?: string): Promise<Api.TournamentView>;
    /** @param {string} id @returns {Promise<Api.TournamentView>} */
    withdraw(id: string): Promise<Api.TournamentView>;
    /** Stay online, and get the id of each of your games once, until the tournament is over.
     * @param {string} id @returns {AsyncGenerator<string, void>} */
    games(id: string): AsyncGenerator<string, void>;
    /** @param {string} id @returns {Promise<Api.TournamentView>} */
    start(id: string): Promise<Api.TournamentView>;
    /** @param {string} id @param {number} round As you read it, so that a repeat starts no second one.
     * @returns {Promise<Api.TournamentView>} */
    nextRound(id: string, round: number): Promise<Api.TournamentView>;
    /** @param {string} id @returns {Promise<Api.TournamentView>} */
    end(id: string): Promise<Api.TournamentView>;
    /** @param {string} id @param {string} player @returns {Promise<Api.TournamentView>} */
    remove(id: string, player: string): Promise<Api.TournamentView>;
    /** End a game, or correct its points.
     * @param {string} id @param {string} game @param {number[]} places By seat, from 1.
     * @returns {Promise<Api.TournamentView>} */
    setPlaces(id: string, game: string, places: number[]): Promise<Api.TournamentView>;
    /** @param {string} id @returns {Promise<Api.Round[]>} */
    rounds(id: string): Promise<Api.Round[]>;
    /** @param {string} id @returns {Promise<string>} */
    standingsCsv(id: string): Promise<string>;
    /** @param {string} id @returns {Promise<string>} */
    records(id: string): Promise<string>;
    /** Its link, as SVG. @param {string} id @returns {Promise<string>} */
    qrCode(id: string): Promise<string>;
}

import { Requests } from "./requests.js";
import type * as Api from "#schemas";
/** @import * as Api from "#schemas" */
export declare class PlayerCalls extends Requests {
    /** Become a new player.
     * @param {Api.SignUp} [player] @returns {Promise<Api.NewPlayer>} */
    signUp(player?: Api.SignUp): Promise<Api.NewPlayer>;
    /** Become the player whose link or recovery code this is.
     * @param {string} code @returns {Promise<Api.NewPlayer>} */
    signIn(code: string): Promise<Api.NewPlayer>;
    /** Whose link or recovery code this is. It stays unused.
     * @param {string} code @returns {Promise<Api.CodeOwner>} */
    checkCode(code: string): Promise<Api.CodeOwner>;
    /** @returns {Promise<Api.Profile>} */
    me(): Promise<Api.Profile>;
    /** @param {string} name @returns {Promise<Api.Profile>} */
    rename(name: string): Promise<Api.Profile>;
    /** Erase this player, for good. */
    erase(): Promise<void>;
    /** All this player's finished games, as records.
     * @returns {Promise<string>} */
    exportGames(): Promise<string>;
    /** @returns {Promise<Api.Account>} */
    exportAccount(): Promise<Api.Account>;
    /** @param {string} id @returns {Promise<Api.PublicProfile>} */
    player(id: string): Promise<Api.PublicProfile>;
    /** @param {string} id
     * @param {{before?: string | null, limit?: number, hosted?: boolean}} [page]
     * @returns {Promise<Api.History>} */
    history(id: string, page?: {
        before?: string | null;
        limit?: number;
        hosted?: boolean;
    }): Promise<Api.History>;
    /** @param {string} id @returns {Promise<Api.Statistics>} */
    statistics(id: string): Promise<Api.Statistics>;
    /** @param {{variant?: string, speed?: Api.GameView["speed"], programs?: boolean, limit?: number}} [which]
     * @returns {Promise<Api.Leader[]>} */
    leaderboard(which?: {
        variant?: string;
        speed?: Api.GameView["speed"];
        programs?: boolean;
        limit?: number;
    }): Promise<Api.Leader[]>;
    /** @returns {Promise<Api.DeviceList>} */
    devices(): Promise<Api.DeviceList>;
    /** @param {string} id @param {{revision?: string}} [expected] */
    removeDevice(id: string, expected?: {
        revision?: string;
    }): Promise<void>;
    /** @returns {Promise<Api.Link>} */
    newLink(): Promise<Api.Link>;
    /** @param {Api.RecoveryRequest} [expected] @returns {Promise<Api.RecoveryCode>} */
    newRecoveryCode(expected?: Api.RecoveryRequest): Promise<Api.RecoveryCode>;
    /** In a page on the server's own origin: keep a cookie that can replace a lost token. */
    setCookie(): Promise<void>;
    dropCookie(): Promise<void>;
    /** What that cookie gives.
     * @returns {Promise<Api.Renewal>} */
    renewToken(): Promise<Api.Renewal>;
    /** @returns {Promise<string>} */
    pushKey(): Promise<string>;
    /** @param {Api.PushSubscription} subscription */
    subscribe(subscription: Api.PushSubscription): Promise<void>;
    unsubscribe(): Promise<void>;
}

import { GameCalls } from "./game-calls.js";
import type * as Api from "#schemas";
/** @import * as Api from "#schemas" */
export declare class MeetingCalls extends GameCalls {
    /** @param {Api.QueueRequest} [wish] @returns {Promise<Api.TicketView>} */
    queue(wish?: Api.QueueRequest): Promise<Api.TicketView>;
    /** @returns {Promise<Api.TicketView>} */
    ticket(): Promise<Api.TicketView>;
    /** @returns {Promise<Api.TicketView>} */
    leaveQueue(): Promise<Api.TicketView>;
    /** Or with `rematch_of`, ask to play again.
     * @param {Api.NewRoom} [setup] @returns {Promise<Api.RoomView>} */
    openRoom(setup?: Api.NewRoom): Promise<Api.RoomView>;
    /** @returns {Promise<Api.RoomView[]>} */
    rooms(): Promise<Api.RoomView[]>;
    /** @param {string} code @returns {Promise<Api.RoomView>} */
    room(code: string): Promise<Api.RoomView>;
    /** As SVG.
     * @param {string} code @returns {Promise<string>} */
    roomQrCode(code: string): Promise<string>;
    /** @param {string} code @param {Api.Naming} [naming] @returns {Promise<Api.RoomView>} */
    joinRoom(code: string, naming?: Api.Naming): Promise<Api.RoomView>;
    /** @param {string} code @returns {Promise<Api.RoomView>} */
    startRoom(code: string): Promise<Api.RoomView>;
    /** Lock an open room, choose how it starts, or allow hints, as its host.
     * @param {string} code @param {Api.RoomChange} change @returns {Promise<Api.RoomView>} */
    changeRoom(code: string, change: Api.RoomChange): Promise<Api.RoomView>;
    /** @param {string} code @param {Api.LeavingRoom} [expected] @returns {Promise<Api.RoomView>} */
    leaveRoom(code: string, expected?: Api.LeavingRoom): Promise<Api.RoomView>;
    /** @param {string} code @param {string} player @returns {Promise<Api.RoomView>} */
    removeMember(code: string, player: string): Promise<Api.RoomView>;
    /** @returns {Promise<Api.LobbyView>} */
    lobby(): Promise<Api.LobbyView>;
    /** Offer a game to the player `to`, or to anyone with its `url`, or with `listed` to all.
     * @param {Api.NewChallenge} offer @returns {Promise<Api.ChallengeView>} */
    challenge(offer: Api.NewChallenge): Promise<Api.ChallengeView>;
    /** @returns {Promise<Api.OpenChallenges>} */
    challenges(): Promise<Api.OpenChallenges>;
    /** @param {string} id @returns {Promise<Api.ChallengeView>} */
    readChallenge(id: string): Promise<Api.ChallengeView>;
    /** @param {string} id @returns {Promise<Api.ChallengeView>} */
    accept(id: string): Promise<Api.ChallengeView>;
    /** @param {string} id @returns {Promise<Api.ChallengeView>} */
    decline(id: string): Promise<Api.ChallengeView>;
    /** @param {string} id @returns {Promise<Api.ChallengeView>} */
    cancel(id: string): Promise<Api.ChallengeView>;
    /** Whom you follow, have blocked, or have played lately.
     * @param {"follows" | "blocks" | "opponents"} list @returns {Promise<Api.PublicProfile[]>} */
    people(list: "follows" | "blocks" | "opponents"): Promise<Api.PublicProfile[]>;
    /** Your score against a player, and whether you follow or have blocked them.
     * @param {string} player @returns {Promise<Api.Relation>} */
    relation(player: string): Promise<Api.Relation>;
    /** @param {string} player */
    followPlayer(player: string): Promise<void>;
    /** @param {string} player */
    unfollowPlayer(player: string): Promise<void>;
    /** @param {string} player */
    block(player: string): Promise<void>;
    /** @param {string} player */
    unblock(player: string): Promise<void>;
}

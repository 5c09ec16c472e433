export { AdminClient } from "./admin.js";
export { Client } from "./client.js";
export { Refusal } from "./http.js";
export type Feed = import("./feed.js").Feed;
export type Game = import("./state.js").Game;
export type Happening = import("./state.js").Happening;
export type Message = import("./socket.js").Message;
/** @typedef {import("./feed.js").Feed} Feed */
/** @typedef {import("./state.js").Game} Game */
/** @typedef {import("./state.js").Happening} Happening */
/** @typedef {import("./socket.js").Message} Message */

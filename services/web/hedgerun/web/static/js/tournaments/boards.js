// The boards that are still in play, move by move, over one socket.

import { Layout } from "../board/layout.js";
import { pawnBadge } from "../board/pieces.js";
import { boardView } from "../board/view.js";
import { address } from "../browser/address.js";
import { t } from "../language/words.js";
import { after, gameIn } from "../sdk/state.js";
import { openSocket } from "../server/socket.js";
import { nameOf } from "../ui/names.js";
import { showConnectionLost } from "../ui/notices.js";
import { html } from "../vendor/lit-html.js";

/** @import { Message } from "../sdk/socket.js" */
/** @import { Game, TournamentTable, Variant } from "../server/types.js" */

export class Boards {
  /** @type {Map<string, Game | null>} Null until its snapshot has come. */
  #games = new Map();
  #socket;
  #onChange;

  /** @param {AbortSignal} signal @param {() => void} onChange */
  constructor(signal, onChange) {
    this.#onChange = onChange;
    this.#socket = openSocket(signal, {
      onLost: showConnectionLost,
      onMessage: (message) => this.#hear(message),
    });
  }

  /** A table is listed a moment before its game exists, so this also asks again for any that
   * has not come.
   * @param {string[]} ids */
  watchOnly(ids) {
    for (const game of this.#games.keys()) {
      if (!ids.includes(game)) this.#socket.send({ type: "unwatch", game });
    }
    this.#games = new Map(ids.map((id) => [id, this.#games.get(id) ?? null]));
    for (const [id, game] of this.#games) if (!game) this.#watch(id);
  }

  /** @param {TournamentTable} table @param {Variant} variant */
  view(table, variant) {
    const game = this.#games.get(table.game);
    const board = boardView({
      variant,
      layout: new Layout(variant.size),
      pawns: game?.seats.map(({ pawn }) => pawn) ?? variant.seats.map(({ start }) => start),
      walls: game?.walls ?? [],
      turn: game?.turn,
      winner: game?.result?.winner,
    });
    const players = table.names.map(
      (name, seat) => html`
        <span class="player">${pawnBadge(variant.seats[seat].colour)}${nameOf({ name: name ?? t("computer") })}</span>`,
    );
    return html`
      <a href=${address(`/g/${table.game}`)}>
        <div aria-hidden="true">${board}</div>
        <div class="players">${players}</div>
      </a>`;
  }

  /** @param {string} game */
  #watch(game) {
    this.#socket.send({ type: "watch", id: game, game });
  }

  /** @param {Message} message */
  #hear(message) {
    if (message.type === "welcome") for (const id of this.#games.keys()) this.#watch(id);
    else if (message.type === "snapshot") this.#keep(gameIn(message.game));
    else if ("seq" in message) {
      const game = this.#games.get(message.game);
      if (game && message.seq === game.seq + 1) this.#keep(after(game, message));
    }
  }

  /** @param {Game} game */
  #keep(game) {
    if (!this.#games.has(game.id)) return;
    this.#games.set(game.id, game);
    this.#onChange();
  }
}

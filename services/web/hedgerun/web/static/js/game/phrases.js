// Set phrases: choosing one, and showing what was said.

import { showPhrases } from "../browser/switches.js";
import { requestOwn } from "../server/guest.js";
import { switchField } from "../ui/fields.js";
import { icon } from "../ui/icons.js";
import { announce, ignoreRefusal, toast } from "../ui/notices.js";
import { html, nothing } from "../vendor/lit-html.js";
import { who } from "./words.js";

/** @import { Said } from "../sdk/types/schemas.js" */
/** @import { Table } from "./screen.js" */

const SHOWN_MS = 6_000;

/** @type {Record<Said["phrase"], string>} */
const PHRASES = {
  hello: "Hello",
  good_luck: "Good luck",
  have_fun: "Have fun",
  nice_move: "Nice move",
  nice_wall: "Nice wall",
  oops: "Oops",
  thanks: "Thanks",
  be_right_back: "Be right back",
  good_game: "Good game",
  well_played: "Well played",
  one_more: "One more?",
  goodbye: "Goodbye",
};

/** What is being said at one table. */
export class Talk {
  isChoosing = false;
  /** @type {Said[]} Each seat's last phrase: for a few seconds, or for good after the game. */
  #recent = [];
  /** @type {Promise<{players: {id: string}[]} | null | void> | undefined} */
  #blocks;

  /** @param {Table} table @param {Said} said */
  async hear(table, said) {
    if (!(said.phrase in PHRASES) || (await this.#isBlocked(table, said))) return;
    this.#recent = [...this.#recent.filter(({ seat }) => seat !== said.seat), said];
    if (isShown(table, said)) announce(quote(table, said));
    table.redraw();
    setTimeout(() => {
      if (table.feed.game.result) return;
      this.#recent = this.#recent.filter((other) => other !== said);
      table.redraw();
    }, SHOWN_MS);
  }

  /** Oldest first. @param {Table} table */
  lines(table) {
    return this.#recent.filter((said) => isShown(table, said)).map((said) => quote(table, said));
  }

  /** The server looks up the blocks of those at the table, but not of each spectator.
   * @param {Table} table @param {Said} said */
  async #isBlocked({ you, seats }, { seat }) {
    if (you !== null) return false;
    this.#blocks ??= requestOwn("GET", "/players/me/blocks").catch(ignoreRefusal);
    return (await this.#blocks)?.players.some(({ id }) => id === seats[seat].player);
  }
}

/** @param {Table} table @param {Said} said */
const isShown = ({ you }, { seat }) => seat === you || showPhrases.isOn();

/** @param {Table} table @param {Said} said */
const quote = (table, { seat, phrase }) => html`${who(table, seat)}: “${PHRASES[phrase]}”`;

/** @param {Table} table */
const hasSeveralPeople = ({ seats }) =>
  new Set(seats.flatMap(({ player }) => player ?? [])).size > 1;

/** @param {Table} table */
export const maySpeak = (table) => table.seated && hasSeveralPeople(table);

/** @param {Table} table */
export function sayButton({ talk, redraw }) {
  function toggle() {
    talk.isChoosing = !talk.isChoosing;
    redraw();
    document.querySelector(".phrases")?.scrollIntoView({ block: "nearest" });
  }
  return html`
    <button class="say" aria-expanded=${talk.isChoosing} @click=${toggle}>${icon("speech")}Say</button>`;
}

/** It opens under the controls, and so covers nothing.
 * @param {Table} table */
export function phrasesView(table) {
  const { talk, feed, redraw } = table;
  if (!talk.isChoosing) return nothing;
  /** @param {string} phrase */
  function say(phrase) {
    if (feed.isCutOff) return toast("That was not sent, because the connection is lost.");
    feed.say(/** @type {Said["phrase"]} */ (phrase));
    talk.isChoosing = false;
    redraw();
    document.querySelector(".status")?.scrollIntoView({ block: "nearest" });
  }
  return html`
    <div class="phrases" role="group" aria-label="Phrases">
      ${Object.entries(PHRASES).map(
        ([phrase, words]) => html`<button @click=${() => say(phrase)}>${words}</button>`,
      )}
      ${muteSwitch(table)}
    </div>`;
}

/** @param {Table} table */
export function muteSwitch(table) {
  if (!hasSeveralPeople(table)) return nothing;
  return html`<div class="switches">${switchField("Show others’ phrases", showPhrases, table.redraw)}</div>`;
}

// Set phrases: choosing one, and showing what was said.

import { showPhrases } from "../browser/switches.js";
import { t } from "../language/words.js";
import { requestOwn } from "../server/guest.js";
import { switchField } from "../ui/fields.js";
import { icon } from "../ui/icons.js";
import { announce, ignoreRefusal, toast } from "../ui/notices.js";
import { html, nothing } from "../vendor/lit-html.js";
import { about } from "./words.js";

/** @import { Said } from "../sdk/types/schemas.js" */
/** @import { Table } from "./screen.js" */

const SHOWN_MS = 6_000;

/** @type {Said["phrase"][]} */
const PHRASES = [
  "hello",
  "good_luck",
  "have_fun",
  "nice_move",
  "nice_wall",
  "oops",
  "thanks",
  "be_right_back",
  "good_game",
  "well_played",
  "one_more",
  "goodbye",
];

/** What is being said at one table. */
export class Talk {
  isChoosing = false;
  /** @type {Said[]} Each seat's last phrase: for a few seconds, or for good after the game. */
  #recent = [];
  /** @type {Promise<{players: {id: string}[]} | null | void> | undefined} */
  #blocks;

  /** @param {Table} table @param {Said} said */
  async hear(table, said) {
    if (!PHRASES.includes(said.phrase) || (await this.#isBlocked(table, said))) return;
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
const quote = (table, { seat, phrase }) =>
  about(table, seat, "said", { phrase: t(`phrase-${phrase}`) });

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
    <button class="say" aria-expanded=${talk.isChoosing} @click=${toggle}>${icon("speech")}${t("say")}</button>`;
}

/** It opens under the controls, and so covers nothing.
 * @param {Table} table */
export function phrasesView(table) {
  const { talk, feed, redraw } = table;
  if (!talk.isChoosing) return nothing;
  /** @param {Said["phrase"]} phrase */
  function say(phrase) {
    if (feed.isCutOff) return toast(t("phrase-not-sent"));
    feed.say(phrase);
    talk.isChoosing = false;
    redraw();
    document.querySelector(".status")?.scrollIntoView({ block: "nearest" });
  }
  return html`
    <div class="phrases" role="group" aria-label=${t("phrases")}>
      ${PHRASES.map((phrase) => html`<button @click=${() => say(phrase)}>${t(`phrase-${phrase}`)}</button>`)}
      ${muteSwitch(table)}
    </div>`;
}

/** @param {Table} table */
export function muteSwitch(table) {
  if (!hasSeveralPeople(table)) return nothing;
  return html`<div class="switches">${switchField(t("show-others-phrases"), showPhrases, table.redraw)}</div>`;
}

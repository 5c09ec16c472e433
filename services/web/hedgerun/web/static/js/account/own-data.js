// Takes a player's games away as a file, or erases the player.

import { confirm } from "../ui/confirm.js";
import { decide } from "../ui/decision.js";
import { icon } from "../ui/icons.js";
import { action, toast } from "../ui/notices.js";
import { html } from "../vendor/lit-html.js";
import * as api from "./api.js";
import { signOut } from "./switch.js";

/** @import { Visit } from "../router.js" */

const ERASING = {
  question: "Erase your player?",
  consequence: "This cannot be undone. Export your games first if you want them.",
  more: html`
    <p class="caution">
      <b>What goes:</b> your name, ratings, list of games, devices and recovery code. You leave any
      game that you are playing.
    </p>
    <p class="caution">
      <b>What stays:</b> the moves of your games, with “Former player” in your seat, and your
      opponents' ratings.
    </p>`,
  yes: "Erase for good",
  no: "Cancel",
};

/** @param {Visit} visit @param {string} player */
export function ownDataCard(visit, player) {
  const download = action(async () => {
    const file = await api.exportGames();
    if (!file.size) return toast("You have no finished games yet.");
    const href = URL.createObjectURL(file);
    Object.assign(document.createElement("a"), { href, download: "hedgerun-games.txt" }).click();
    visit.signal.addEventListener("abort", () => URL.revokeObjectURL(href));
  });

  const erase = action(async () => {
    const decision = await decide(visit.signal, {
      read: async () => player,
      ask: () => confirm(ERASING, visit.signal),
      send: api.erase,
      wasDone: api.isErased,
    });
    if (!decision) return;
    await signOut();
    toast("Your player is erased.");
    visit.redirect("/");
  });

  return () => html`
    <section class="card" aria-labelledby="own-data">
      <h2 id="own-data">Your data</h2>
      <div class="row">
        <button @click=${download}>${icon("download")}Export my games</button>
        <button class="fault" @click=${erase}>Erase my player</button>
      </div>
    </section>`;
}

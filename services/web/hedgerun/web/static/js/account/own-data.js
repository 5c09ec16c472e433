// Takes a player's games or account away as a file, or erases the player.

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
      <b>What goes:</b> your name, ratings, list of games, follows, blocks, devices and recovery code. You leave any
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
  /** @param {Blob} file @param {string} download Its name. */
  function save(file, download) {
    const href = URL.createObjectURL(file);
    Object.assign(document.createElement("a"), { href, download }).click();
    visit.signal.addEventListener("abort", () => URL.revokeObjectURL(href));
  }

  const exportGames = action(async () => {
    const file = await api.exportGames();
    if (file.size) save(file, "hedgerun-games.txt");
    else toast("You have no finished games yet.");
  });

  const exportAccount = action(async () =>
    save(await api.exportAccount(), "hedgerun-account.json"),
  );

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
        <button @click=${exportGames}>${icon("download")}Export my games</button>
        <button @click=${exportAccount}>${icon("download")}Export my account</button>
        <button class="fault" @click=${erase}>Erase my player</button>
      </div>
    </section>`;
}

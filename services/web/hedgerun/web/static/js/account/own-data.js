// Takes a player's games or account away as a file, or erases the player.

import { rich, t } from "../language/words.js";
import { confirm } from "../ui/confirm.js";
import { decide } from "../ui/decision.js";
import { saveFile } from "../ui/files.js";
import { icon } from "../ui/icons.js";
import { action, toast } from "../ui/notices.js";
import { html } from "../vendor/lit-html.js";
import * as api from "./api.js";
import { signOut } from "./switch.js";

/** @import { Visit } from "../router.js" */

const ERASING = {
  question: t("erase-your-player"),
  consequence: t("erase-consequence"),
  more: html`
    <p class="caution">
      ${rich("erase-goes")}
    </p>
    <p class="caution">
      ${rich("erase-stays")}
    </p>`,
  yes: t("erase-for-good"),
  no: t("cancel"),
};

/** @param {Visit} visit @param {string} player */
export function ownDataCard(visit, player) {
  const exportGames = action(async () => {
    const file = await api.exportGames();
    if (file.size) saveFile(file, "hedgerun-games.txt", visit.signal);
    else toast(t("export-no-games"));
  });

  const exportAccount = action(async () =>
    saveFile(await api.exportAccount(), "hedgerun-account.json", visit.signal),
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
    toast(t("your-player-is-erased"));
    visit.redirect("/");
  });

  return () => html`
    <section class="card" aria-labelledby="own-data">
      <h2 id="own-data">${t("your-data")}</h2>
      <div class="row">
        <button @click=${exportGames}>${icon("download")}${t("export-my-games")}</button>
        <button @click=${exportAccount}>${icon("download")}${t("export-my-account")}</button>
        <button class="fault" @click=${erase}>${t("erase-my-player")}</button>
      </div>
    </section>`;
}

// The best-rated players of each two-player game.

import { address } from "../browser/address.js";
import * as api from "../server/api.js";
import { currentGuest } from "../server/guest.js";
import { choiceField } from "../ui/fields.js";
import { familyOf, nameOf } from "../ui/names.js";
import { html, nothing } from "../vendor/lit-html.js";

/** @import { Visit } from "../router.js" */
/** @import { Leader, Variant } from "../server/types.js" */

/** @param {Visit} visit */
export async function leaderboardScreen(visit) {
  const duels = (await api.variants()).filter(({ players }) => players === 2);
  const boards = await Promise.all(duels.map(({ id }) => api.leaderboard(id)));

  /** @param {Variant} chosen */
  function draw(chosen) {
    const { players } = boards[duels.indexOf(chosen)];
    visit.draw(
      "Leaderboard",
      html`
        <section class="card sheet wide">
          <h1>Leaderboard</h1>
          <p class="quiet">Quick matches between two people are rated.</p>
          ${choiceField({ legend: "Game", options: duels, chosen, label: familyOf, choose: draw })}
          ${players.length ? tableView(players) : html`<p class="blank">Nobody is rated yet.</p>`}
          <a class="button primary" href=${address(`/?mode=quick&variant=${chosen.id}`)}>Find a match</a>
        </section>`,
    );
  }

  draw(duels[0]);
}

/** @param {Leader[]} players */
function tableView(players) {
  const you = currentGuest()?.id;
  const rows = players.map(
    (player, index) => html`
      <tr>
        <td><span class="rank">${index + 1}</span></td>
        <th scope="row">${nameOf(player)} ${player.id === you ? html`<span class="tag">You</span>` : nothing}</th>
        <td><b>${Math.round(player.rating)}</b></td>
        <td>${player.games}</td>
      </tr>`,
  );
  return html`
    <table class="leaders">
      <thead><tr><th>Rank</th><th>Player</th><th>Rating</th><th>Games</th></tr></thead>
      <tbody>${rows}</tbody>
    </table>`;
}

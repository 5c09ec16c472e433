// The best-rated players of each two-player game.

import { address } from "../browser/address.js";
import { variants } from "../server/api.js";
import { currentGuest, findGuest } from "../server/guest.js";
import { choiceField } from "../ui/fields.js";
import { familyOf, nameOf } from "../ui/names.js";
import { ignoreRefusal } from "../ui/notices.js";
import { html, nothing } from "../vendor/lit-html.js";
import { leaderboard } from "./api.js";
import { provisionalNote, ratingFigure } from "./ratings.js";

/** @import { Visit } from "../router.js" */
/** @import { Leader, Variant } from "../server/types.js" */

/** @param {Visit} visit */
export async function leaderboardScreen(visit) {
  const [all] = await Promise.all([variants(), findGuest().catch(ignoreRefusal)]);
  const duels = all.filter(({ players }) => players === 2);
  const boards = await Promise.all(duels.map(({ id }) => leaderboard(id)));

  /** @param {Variant} chosen */
  function draw(chosen) {
    visit.memory.chosen = chosen;
    const { players } = boards[duels.indexOf(chosen)];
    visit.draw(
      "Leaderboard",
      html`
        <section class="card sheet wide">
          <h1>Leaderboard</h1>
          <p class="quiet">Quick matches between two people are rated.</p>
          ${choiceField({ legend: "Game", options: duels, chosen, label: familyOf, choose: draw })}
          ${players.length ? tableView(players) : html`<p class="blank">Nobody is rated yet.</p>`}
          ${provisionalNote(players)}
          <a class="button primary" href=${address(`/?mode=quick&variant=${chosen.id}`)}>Find a match</a>
        </section>`,
    );
  }

  draw(visit.memory.chosen ?? duels[0]);
}

/** @param {Leader[]} players */
function tableView(players) {
  const you = currentGuest()?.id;
  const rows = players.map(
    (player, index) => html`
      <tr>
        <td><span class="rank">${index + 1}</span></td>
        <th scope="row">
          <a href=${address(`/p/${player.id}`)}>${nameOf(player)}</a>
          ${player.id === you ? html`<span class="tag">You</span>` : nothing}
          ${player.program ? html`<span class="tag">Program</span>` : nothing}
        </th>
        <td><b>${ratingFigure(player)}</b></td>
        <td>${player.games}</td>
      </tr>`,
  );
  return html`
    <table class="leaders">
      <thead><tr><th>Rank</th><th>Player</th><th>Rating</th><th>Games</th></tr></thead>
      <tbody>${rows}</tbody>
    </table>`;
}

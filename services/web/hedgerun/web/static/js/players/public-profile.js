// What anyone can see of a player: ratings, results by variant, and games.

import { variants as readVariants } from "../server/api.js";
import { describeVariant, nameOf } from "../ui/names.js";
import { html, nothing } from "../vendor/lit-html.js";
import * as api from "./api.js";
import { ratingGraph } from "./graph.js";
import { historyList, latestGames } from "./history.js";
import { ratingsView } from "./ratings.js";

/** @import { Visit } from "../router.js" */
/** @import { Statistics, Variant } from "../server/types.js" */

/** @param {Visit} visit */
export async function publicProfileScreen(visit) {
  const [variants, profile, statistics, first] = await Promise.all([
    readVariants(),
    api.profile(visit.key),
    api.statistics(visit.key),
    latestGames(visit.key),
  ]);
  const history = historyList({ player: profile.id, variants, first, memory: visit.memory }, draw);
  const results = variants
    .filter(({ id }) => id in statistics.variants)
    .map((variant) => resultsView(variant, statistics.variants[variant.id]));

  function draw() {
    visit.draw(
      profile.name,
      html`
        <section class="card sheet wide">
          <h1>${nameOf(profile)} ${profile.program ? html`<span class="tag">Program</span>` : nothing}</h1>
          ${ratingsView(profile.ratings)} ${results}
          <h2>Games</h2>
          ${history()}
        </section>`,
    );
  }

  draw();
}

/** @param {Variant} variant @param {Statistics} statistics */
function resultsView(variant, { won, lost, no_winner, ratings }) {
  return html`
    <section class="results" aria-labelledby=${variant.id}>
      <h2 id=${variant.id}>${describeVariant(variant)}</h2>
      <p>
        <b>${won}</b> won · <b>${lost}</b> lost
        ${no_winner ? html`· <b>${no_winner}</b> with no winner` : nothing}
      </p>
      ${ratings.length ? ratingGraph(ratings) : nothing}
    </section>`;
}

// What anyone can see of a player: ratings, results by variant, and games.

import { rich, t } from "../language/words.js";
import { relationPanel, relationTo } from "../people/relation.js";
import { variants as readVariants } from "../server/api.js";
import { describeVariant, nameOf } from "../ui/names.js";
import { html, nothing } from "../vendor/lit-html.js";
import * as api from "./api.js";
import { ratingGraph } from "./graph.js";
import { historyList, latestGames } from "./history.js";
import { ratingsView, SPEEDS } from "./ratings.js";

/** @import { Visit } from "../router.js" */
/** @import { Statistics, Variant } from "../server/types.js" */

/** @param {Visit} visit */
export async function publicProfileScreen(visit) {
  const [variants, profile, statistics, first, relation] = await Promise.all([
    readVariants(),
    api.profile(visit.key),
    api.statistics(visit.key),
    latestGames(visit.key),
    relationTo(visit.key),
  ]);
  const panel = relation && relationPanel(profile, relation, visit.signal, draw);
  const history = historyList({ player: profile.id, variants, first, memory: visit.memory }, draw);
  const results = variants
    .filter(({ id }) => id in statistics.variants)
    .map((variant) => resultsView(variant, statistics.variants[variant.id]));

  function draw() {
    visit.draw(
      profile.name,
      html`
        <section class="card sheet wide">
          <h1>${nameOf(profile)} ${profile.program ? html`<span class="tag">${t("program")}</span>` : nothing}</h1>
          ${panel ? html`<p class=${profile.online ? "gain" : "quiet"}>${profile.online ? `● ${t("online")}` : t("not-online")}</p>${panel()}` : nothing}
          ${ratingsView(profile)} ${results}
          <h2>${t("games")}</h2>
          ${history()}
        </section>`,
    );
  }

  draw();
}

/** @param {Variant} variant @param {Statistics} statistics */
function resultsView(variant, { won, lost, no_winner, ratings, speed_ratings }) {
  const graphs = SPEEDS.map((speed) => {
    const games = speed === "standard" ? ratings : speed_ratings[speed];
    if (!games?.length) return nothing;
    return html`<h3 class="quiet small">${t(`speed-${speed}`)}</h3>${ratingGraph(games)}`;
  });
  return html`
    <section class="results" aria-labelledby=${variant.id}>
      <h2 id=${variant.id}>${describeVariant(variant)}</h2>
      <p>
        ${rich("won-and-lost", { won, lost })}
        ${no_winner ? html`· ${rich("with-no-winner", { count: no_winner })}` : nothing}
      </p>
      ${graphs}
    </section>`;
}

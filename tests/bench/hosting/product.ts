// This product under load: its production build, with players who are signed in by cookie.
import { isDeepStrictEqual } from "node:util";
import { newGame, newPlayer } from "../../kit/api";
import { signedIn } from "../../kit/cookie-client";
import { createDatabase, query } from "../../kit/database";
import { settingsFor, startNext } from "../../kit/next-server";
import { startSite } from "../../kit/site";
import { openConnection } from "./connection";
import { scriptOf } from "./scripts";

/** Under `next start`, with none of the launcher's shortcuts: the way that requests take on Vercel. */
export async function startNextAlone() {
  const database = await createDatabase();
  const { url, kill } = await startNext(await settingsFor(database.url));
  return { url, databaseUrl: database.url, remove: () => kill().then(database.drop) };
}

export async function startProduct(tables, start = startSite) {
  const site = await start();
  const pairs = [];
  for (let table = 0; table < tables; table++) {
    pairs.push(await Promise.all([playerOf(site), playerOf(site)]));
  }

  return {
    site,
    pairs,
    /** New games for each table, with their seeds and scripts. */
    async deal(settings, { gamesEach, turns }) {
      const dealt = await Promise.all(
        pairs.map(async ([one, two]) => {
          const ids = [];
          while (ids.length < gamesEach) ids.push((await newGame(one, two, settings)).id);
          return ids;
        }),
      );
      const rows = await query(
        site.databaseUrl,
        'SELECT id, settings, seed, nonce FROM "Game" WHERE id = ANY($1)',
        [dealt.flat()],
      );
      const games = new Map(rows.map((row) => [row.id, { ...row, ...scriptOf(row, turns) }]));
      return dealt.map((ids) => ids.map((id) => games.get(id)));
    },

    async seat(games, table) {
      const connection = await openConnection(site.url);
      return {
        playTurn(game, index) {
          const actions = game.script[index];
          const body = JSON.stringify({
            version: 1 + index * actions.length,
            requestId: `turn-number-${index}`,
            actions,
          });
          return connection.send(
            200,
            `/api/v1/games/${game.id}/turns`,
            pairs[table][index % 2].session,
            body,
          );
        },
        leave: connection.close,
      };
    },

    async hasStored(games) {
      const rows = await query(
        site.databaseUrl,
        'SELECT id, state FROM "Game" WHERE id = ANY($1)',
        [games.map(({ id }) => id)],
      );
      const stored = new Map(rows.map(({ id, state }) => [id, state]));
      return games.every(({ id, finalState }) => isDeepStrictEqual(stored.get(id), finalState));
    },

    stop: site.remove,
  };
}

export async function playerOf(site) {
  const player = await newPlayer(site.url);
  return { ...player, session: (await signedIn(site.url, player.username)).cookieHeader() };
}

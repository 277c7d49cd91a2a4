import { query } from "./database";

/** Stores `count` copies of a game with its challenge, seats, log and chat, all with its own times. */
export async function copyGame(databaseUrl, { id }, count) {
  const copyOf = (column) => `substr(md5(one."${column}" || n), 1, 20)`;
  const origin = `(SELECT "challengeId" FROM "Game" WHERE id = $1)`;
  for (const [table, where, ...ids] of [
    ["Challenge", `id = ${origin}`, "id"],
    ["Game", "id = $1", "id", "challengeId"],
    ...["Seat", "Turn", "Message"].map((table) => [table, `"gameId" = $1`, "gameId"]),
  ]) {
    const changes = ids.map((column) => `'${column}', ${copyOf(column)}`).join();
    await query(
      databaseUrl,
      `INSERT INTO "${table}" SELECT copy.* FROM "${table}" one, generate_series(1, $2::int) n,
         jsonb_populate_record(one, jsonb_build_object(${changes})) copy WHERE one.${where}`,
      [id, count],
    );
  }
}

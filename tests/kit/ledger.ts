import { randomUUID } from "node:crypto";
import { expect } from "vitest";
import { ok } from "./api";
import { END_TURN } from "./play/boards";
import { query } from "./database";
import { resign } from "./games";
import { replay } from "./play/replay";

/** Plays turns, remembers each that was acknowledged, and holds the database to that. */
export function turnLedger(databaseUrl) {
  const acknowledged = new Map();
  return {
    /** `deliver` gets the seat to move and a request, and returns the site's answer to it. */
    async play(game, deliver) {
      const [seat] = game.toMove;
      const body = { version: game.version, requestId: randomUUID(), actions: [END_TURN] };
      const answer = await ok(deliver(seat, `games/${game.id}/turns`, body));
      const turn = { seat, requestId: body.requestId, version: answer.game.version };
      acknowledged.set(game.id, [...(acknowledged.get(game.id) ?? []), turn]);
      return answer.game;
    },

    /** Just the acknowledged turns are stored, once each. Ends the games, so as to replay them. */
    async audit(player) {
      expect(acknowledged.size).toBeGreaterThan(0);
      for (const [id, turns] of acknowledged) {
        const stored = await query(
          databaseUrl,
          `SELECT seat, "requestId", version FROM "Turn"
           WHERE "gameId" = $1 AND version > 1 ORDER BY version`,
          [id],
        );
        expect(stored).toEqual(turns);
        await resign(player, { id });
        const rows = await query(databaseUrl, `SELECT state, outcome FROM "Game" WHERE id = $1`, [
          id,
        ]);
        expect([replay(await ok(player.get(`games/${id}/record`)))]).toEqual(rows);
      }
    },
  };
}

// The peer under load. It speaks its own socket protocol, with no client running the rules again.
import { fork } from "node:child_process";
import { once } from "node:events";
import { isDeepStrictEqual } from "node:util";
import { client, ok } from "../../kit/api";
import { createDatabase, query } from "../../kit/database";
import { io } from "../peer";

export async function startPeer() {
  const database = await createDatabase();
  const server = fork(new URL("peer-server.ts", import.meta.url), {
    env: { ...process.env, DATABASE_URL: database.url },
  });
  const [port] = await once(server, "message");
  const url = `http://127.0.0.1:${port}`;
  const lobby = (path, body) => ok(client(url).post(`/games/force-up/${path}`, body));
  const matches = new Map();

  async function join(matchID, playerID) {
    const { playerCredentials: credentials } = await lobby(`${matchID}/join`, {
      playerID,
      playerName: playerID,
    });
    const socket = io(`${url}/force-up`, { transports: ["websocket"], forceNew: true });
    socket.emit("sync", matchID, playerID, credentials, 2);
    await new Promise((resolve) => socket.once("matchData", resolve));
    return { socket, playerID, credentials };
  }

  async function openMatch({ id, settings, seed, nonce }) {
    const { matchID } = await lobby("create", {
      numPlayers: 2,
      setupData: { settings, seed, nonce },
    });
    matches.set(id, matchID);
    return [id, { matchID, players: [await join(matchID, "0"), await join(matchID, "1")] }];
  }

  return {
    async seat(games) {
      const open = new Map(await Promise.all(games.map(openMatch)));
      return {
        /** Its answer comes before the move is stored, so this flatters its times. */
        playTurn(game, index) {
          const { matchID, players } = open.get(game.id);
          const { socket, playerID, credentials } = players[index % 2];
          const payload = { type: "playTurn", args: [game.script[index]], playerID, credentials };
          socket.emit("update", { type: "MAKE_MOVE", payload }, index, matchID, playerID);
          return new Promise((resolve) => {
            socket.off("update").on("update", (_, state) => state._stateID > index && resolve());
          });
        },
        /** Settles when the mover's opponent has been told of that turn. */
        arrival(game, index) {
          const { socket } = open.get(game.id).players[1 - (index % 2)];
          return new Promise((resolve) => {
            socket.off("update").on("update", (_, state) => state._stateID > index && resolve());
          });
        },
        leave() {
          for (const { players } of open.values()) players.forEach(({ socket }) => socket.close());
        },
      };
    },

    async hasStored(games) {
      const ids = games.map(({ id }) => matches.get(id));
      const rows = await query(
        database.url,
        `SELECT id, state -> 'G' -> 'state' AS state FROM "Games" WHERE id = ANY($1)`,
        [ids],
      );
      const stored = new Map(rows.map(({ id, state }) => [id, state]));
      return games.every(({ finalState }, index) =>
        isDeepStrictEqual(stored.get(ids[index]), finalState),
      );
    },

    async stop() {
      server.kill();
      await once(server, "exit");
      await database.drop();
    },
  };
}

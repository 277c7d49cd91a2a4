// Force Up on boardgame.io with its PostgreSQL store: the same rules, and one move for a whole turn.
import { Server as NetServer } from "node:net";
import { fairDice } from "@/lib/engine/dice";
import { playActions } from "@/lib/engine/play-actions";
import { forceUp } from "@/lib/games/force-up";
import { INVALID_MOVE, original, PostgresStore, Server } from "../peer";

const contextOf = ({ seed, nonce }) => ({ dice: fairDice(seed, nonce), now: 0 });

const game = {
  name: "force-up",
  disableUndo: true,
  setup: (_, { settings, ...secret }) => ({
    secret,
    ...forceUp.start(settings, [{}, {}], contextOf(secret)),
  }),
  playerView: ({ G: { state, tips } }) => ({ state, tips }),
  turn: { minMoves: 1, maxMoves: 1 },
  moves: {
    playTurn({ G, playerID }, actions) {
      // Reading the state through the peer's change-tracking proxy would slow the rules down.
      const { secret, state } = original(G);
      const played = playActions(forceUp, state, Number(playerID), actions, contextOf(secret));
      if (played.refused) return INVALID_MOVE;
      return { secret, state: played.state, tips: played.steps.flatMap(({ tips }) => tips) };
    },
  },
};

// The peer has no setting for its address, and would listen on every one.
const { listen } = NetServer.prototype;
NetServer.prototype.listen = function (port, callback) {
  return listen.call(this, port, "127.0.0.1", callback);
};

const db = new PostgresStore(process.env.DATABASE_URL, { logging: false, pool: { max: 10 } });
const { appServer } = await Server({ games: [game], db, origins: false }).run(0);
process.send(appServer.address().port);
process.on("disconnect", () => process.exit());

// tests/browser-games holds what browsers have stored with a release, by key.
import { readdirSync, readFileSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { localCards } from "@/app/(games)/(cards)/local/game";
import { localCity } from "@/app/(games)/(city-destroyer)/local/game";
import { localForceUp } from "@/app/(games)/(force-up)/local/game";
import { recordOfKeptGame, standingOf } from "@/app/_ui/session/local/kept-game";
import { writeStored } from "@/app/_ui/browser/use-stored";
import { think } from "@/lib/engine/computer";
import { rulesOf } from "@/lib/games/registry";
import { verifyRecord } from "@/lib/service/records/verify";

const FOLDER = new URL("../browser-games/", import.meta.url);
const CASES = readdirSync(FOLDER).flatMap((file) =>
  [localForceUp, localCity, localCards].map((games) => ({ file, kind: games.rules.kind, games })),
);

test.each(CASES)(
  "$kind in $file plays on to a record that verifies, and to a rematch",
  ({ file, games }) => {
    // The store keeps in memory whatever the browser will not take.
    vi.stubGlobal("window", {});
    writeStored(games.keys.game, JSON.parse(readFileSync(new URL(file, FOLDER)))[games.keys.game]);
    const { seed, version } = games.read();
    expect(version).toBeGreaterThan(1);

    for (let game = games.read(); games.isUnderWay(game); game = games.read()) {
      const { mover } = standingOf(games, game);
      const search = rulesOf(games.rules.kind).computer(
        games.rules.view(game.state, mover),
        mover,
        1,
        game.version,
      );
      expect(
        games.play(
          game,
          mover,
          think(search, () => true),
        ),
      ).toBe(true);
    }
    const record = recordOfKeptGame(games, games.read(), ["Ann", "Bob"]);
    expect(verifyRecord(record).status).toBe("verified");

    games.rematch(games.read());
    expect(games.read()).toMatchObject({ version: 1, events: [{ version: 1 }] });
    expect(games.read().seed).not.toBe(seed);
    expect(games.isUnderWay(games.read())).toBe(true);
  },
);

import { beforeAll, beforeEach, describe, expect, inject, test } from "vitest";
import { newGame, ok, sendTurn } from "../kit/api";
import { fetchGame, LONG_GAME, negotiate, newPlayers, passTurns, resign } from "../kit/games";
import { END_TURN } from "../kit/play/boards";
import { expectProblem } from "../kit/problems";

let one, two, game;

beforeAll(async () => {
  [one, two] = await newPlayers(inject("siteUrl"), 2);
});
beforeEach(async () => {
  game = await newGame(one, two, LONG_GAME, { seat: { color: "violet" } });
});

describe("resigning", () => {
  test.each([0, 1])("by seat %i gives the other the game, whoever is to move", async (seat) => {
    const ended = await resign([one, two][seat], game);
    expect(ended).toMatchObject({
      status: "finished",
      toMove: [],
      outcome: { winners: [1 - seat], reason: "resignation" },
      state: game.state,
    });
    expect(await fetchGame([one, two][seat], game)).toEqual(ended);
  });

  test("cannot change a result", async () => {
    const ended = await resign(one, game);
    expectProblem(await two.post(`games/${game.id}/resign`), 409, "game-over");
    expect(await fetchGame(one, game)).toEqual(ended);
  });
});

describe("a draw", () => {
  test.each(["accept", "offer"])("is agreed when an offer is met with %s", async (reply) => {
    expect((await ok(negotiate(two, game, "offer"))).game).toMatchObject({
      status: "active",
      drawOffers: [1],
    });
    expect((await ok(negotiate(one, game, reply))).game).toMatchObject({
      status: "finished",
      outcome: { winners: [], reason: "agreement" },
      drawOffers: [],
    });
  });

  test("cannot be agreed alone", async () => {
    expectProblem(await negotiate(one, game, "accept"), 409, "no-draw-offer");
    await ok(negotiate(one, game, "offer"));
    expect((await ok(negotiate(one, game, "offer"))).game.status).toBe("active");
    expectProblem(await negotiate(one, game, "accept"), 409, "no-draw-offer");
  });

  test.each([
    ["declined", () => negotiate(one, game, "decline")],
    ["withdrawn", () => negotiate(two, game, "withdraw")],
    ["answered by playing on", () => sendTurn(one, game, [END_TURN])],
  ])("is off the table once %s", async (_, reply) => {
    await ok(negotiate(two, game, "offer"));
    expect((await ok(reply())).game.drawOffers).toEqual([]);
    expectProblem(await negotiate(one, game, "accept"), 409, "no-draw-offer");
  });

  test("stays on offer through the offerer's own turn", async () => {
    await ok(negotiate(one, game, "offer"));
    await passTurns([one, two], game, 1);
    expect((await ok(negotiate(two, game, "accept"))).game.status).toBe("finished");
  });

  test("cannot replace a result", async () => {
    await ok(negotiate(two, game, "offer"));
    await resign(one, game);
    expectProblem(await negotiate(one, game, "accept"), 409, "game-over");
  });
});

describe("a rematch", () => {
  const ask = (player) => player.post(`games/${game.id}/rematch`);

  test("needs a finished game", async () => {
    expectProblem(await ask(one), 409, "game-running");
  });

  test.each([0, 1])(
    "asked for by seat %i copies the terms and changes who starts",
    async (seat) => {
      const ended = await resign(one, game);
      const [asker, other] = seat === 0 ? [one, two] : [two, one];
      const offer = await ok(ask(asker));
      expect((await fetchGame(other, game)).rematch).toEqual({
        challengeId: offer.id,
        by: seat,
        gameId: null,
      });
      const { gameId } = await ok(ask(other));
      const next = await fetchGame(two, { id: gameId });

      expect(next.toMove).toEqual([next.you]);
      expect(next.players[next.you]).toEqual(game.players[1]);
      expect(next.players[1 - next.you]).toEqual(game.players[0]);
      expect(next.state.powers[next.you]).toEqual(LONG_GAME.powers[1]);
      expect(next.settings).toMatchObject({ board: LONG_GAME.board, win: LONG_GAME.win });
      expect(next.fairness.commitment).not.toBe(game.fairness.commitment);
      expect(await fetchGame(one, game)).toMatchObject({
        settings: ended.settings,
        outcome: ended.outcome,
        rematch: { gameId },
      });
    },
  );

  test("asked for again is the same offer, and later the same game", async () => {
    await resign(one, game);
    const offer = await ok(ask(one));
    expect(await ok(ask(one))).toEqual(offer);
    const { gameId } = await ok(two.post(`challenges/${offer.id}/accept`));
    expect([(await ok(ask(one))).gameId, (await ok(ask(two))).gameId]).toEqual([gameId, gameId]);
  });

  test("that was declined can be offered afresh", async () => {
    await resign(one, game);
    const offer = await ok(ask(one));
    await ok(two.post(`challenges/${offer.id}/decline`));
    expect((await fetchGame(one, game)).rematch).toBeNull();
    expect(await ok(ask(two))).toMatchObject({ status: "open", you: 0, gameId: null });
  });
});

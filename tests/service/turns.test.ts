import { beforeAll, beforeEach, describe, expect, inject, test } from "vitest";
import { newGame, ok, sendTurn } from "../kit/api";
import {
  CHANCE,
  fetchGame,
  LONG_GAME,
  newPlayers,
  passTurns,
  REFUSED,
  resign,
  STAGED,
} from "../kit/games";
import { cellOf, END_TURN } from "../kit/play/boards";
import { boardAfterTip } from "../kit/play/tip-interpreter";
import { expectProblem } from "../kit/problems";

const ID = "request-1";
let one, two, game;

beforeAll(async () => {
  [one, two] = await newPlayers(inject("siteUrl"), 2);
});
beforeEach(async () => {
  game = await newGame(one, two, LONG_GAME);
});

describe("a turn", () => {
  test("applies its powers, ends, and makes the next drop in one request", async () => {
    const answer = await sendTurn(one, game, [{ type: "control-opponent", col: 4 }, END_TURN]);
    const { game: next, applied, tips } = answer.body;
    expect([answer.status, applied]).toEqual([200, 2]);
    expect(next).toMatchObject({ toMove: [1], turnOpen: false, state: { turn: 2 } });
    expect(next.version).toBeGreaterThan(game.version);
    expect(cellOf(next.state.board, 2)[1]).toBe(4);
    expect(tips.reduce(boardAfterTip, game.state.board)).toEqual(next.state.board);
    expect(await fetchGame(one, game)).toEqual(next);
  });

  test("stays open after a power with chance, and the list says so", async () => {
    const { game: open } = await ok(sendTurn(one, game, [STAGED, CHANCE]));
    expect(open).toMatchObject({ toMove: [0], state: { turn: 1 } });
    expect((await ok(one.get("games"))).games[0]).toMatchObject({ id: game.id, turnOpen: true });
    expect((await ok(sendTurn(one, open, [END_TURN]))).game.turnOpen).toBe(false);
  });

  test("must name the current version", async () => {
    const next = await passTurns([one, two], game, 2);
    for (const version of [game.version, next.version + 1]) {
      expectProblem(await sendTurn(one, { ...game, version }, [END_TURN]), 409, "stale-version");
    }
    expect(await fetchGame(two, game)).toEqual(next);
  });

  test("is refused to the player who is not to move", async () => {
    expectProblem(await sendTurn(two, game, [END_TURN]), 409, "not-your-turn");
  });

  test("is refused once the game is over, on the old version or the new", async () => {
    for (const known of [game, await resign(two, game)]) {
      expectProblem(await sendTurn(one, known, [END_TURN]), 409, "game-over");
    }
  });

  test("with an action after end-turn is malformed, even behind chance", async () => {
    const answer = await sendTurn(one, game, [CHANCE, END_TURN, STAGED]);
    expectProblem(answer, 400, "invalid-request", "actions.2");
    expect(await fetchGame(one, game)).toEqual(game);
  });

  test("has 1 to 64 actions", async () => {
    for (const count of [0, 65]) {
      const answer = await sendTurn(one, game, Array(count).fill(CHANCE));
      expectProblem(answer, 400, "invalid-request", "actions");
    }
    expect((await ok(sendTurn(one, game, Array(64).fill(CHANCE)))).applied).toBe(1);
  });

  test("that wins ignores its later actions", async () => {
    const start = await newGame(one, two, { ...LONG_GAME, win: { rows: 1, cols: 2 } });
    const [, col] = cellOf(start.state.board, 1);
    const [far, beside] = [(col + 4) % 9, col === 0 ? 1 : col - 1];
    const steer = [
      { type: "control-own", col: far },
      { type: "control-opponent", col: (col + 6) % 9 },
    ];
    const second = await ok(sendTurn(one, start, [...steer, END_TURN]));
    const third = await passTurns([one, two], second.game, 1);

    const win = { type: "swap-cols", cols: [far, beside] };
    expect(await ok(sendTurn(one, third, [win, REFUSED, END_TURN]))).toMatchObject({
      applied: 1,
      refused: null,
      game: { status: "finished", toMove: [], outcome: { winners: [0], reason: "rectangle" } },
    });
  });

  test("in a draft is one pick, and the last pick brings the first drop", async () => {
    let draft = await newGame(one, two, { ...LONG_GAME, powers: undefined, draft: 5 });
    for (const [index, power] of LONG_GAME.powers.flat().entries()) {
      ({ game: draft } = await ok(
        sendTurn(index % 2 ? one : two, draft, [{ type: "pick", power }]),
      ));
    }
    expect(draft).toMatchObject({ toMove: [0], turnOpen: false, state: { turn: 1 } });
  });
});

describe("a refusal", () => {
  test("before chance rejects the whole request, with the action's index and the reason", async () => {
    const answer = await sendTurn(one, game, [STAGED, REFUSED, CHANCE]);
    expectProblem(answer, 422, "action-refused");
    expect(answer.body).toMatchObject({ index: 1, reason: "no-block" });
    expect(await fetchGame(one, game)).toEqual(game);
  });

  test("after chance keeps what was played, so the roll cannot be taken back", async () => {
    const answer = await ok(sendTurn(one, game, [STAGED, CHANCE, REFUSED, END_TURN]));
    expect(answer).toMatchObject({
      applied: 2,
      refused: { index: 2, code: "no-block" },
      game: { toMove: [0], state: { control: [0, null] } },
    });
    expect(await fetchGame(one, game)).toEqual(answer.game);
    expectProblem(await sendTurn(one, game, [CHANCE]), 409, "stale-version");
    expect((await sendTurn(one, answer.game, [CHANCE])).body.reason).toBe("cooling-down");
  });

  test("of a target outside the board comes from the rules", async () => {
    const answer = await sendTurn(one, game, [{ ...STAGED, col: 9 }]);
    expectProblem(answer, 422, "action-refused");
    expect(answer.body.reason).toBe("outside-board");
  });
});

describe("a request id", () => {
  test("sent again plays nothing, and gives the first answer with the game as it stands", async () => {
    const first = await ok(sendTurn(one, game, [CHANCE, END_TURN], ID));
    await passTurns([one, two], first.game, 1);
    const now = await fetchGame(one, game);
    expect(await ok(sendTurn(one, game, [CHANCE, END_TURN], ID))).toEqual({ ...first, game: now });
    expect(await ok(sendTurn(one, now, [STAGED], ID))).toEqual({ ...first, game: now });
  });

  test("sent again repeats a refusal after chance", async () => {
    const first = await ok(sendTurn(one, game, [CHANCE, REFUSED], ID));
    expect(await ok(sendTurn(one, game, [CHANCE, REFUSED], ID))).toEqual(first);
  });

  test("is looked up even after the game has ended", async () => {
    const first = await ok(sendTurn(one, game, [END_TURN], ID));
    const ended = await resign(one, game);
    expect(await ok(sendTurn(one, game, [END_TURN], ID))).toEqual({ ...first, game: ended });
  });

  test("belongs to one game and one seat", async () => {
    const { game: second } = await ok(sendTurn(one, game, [END_TURN], ID));
    expect((await ok(sendTurn(two, second, [END_TURN], ID))).game.state.turn).toBe(3);
    const another = await newGame(one, two, LONG_GAME);
    expect((await ok(sendTurn(one, another, [END_TURN], ID))).game.state.turn).toBe(2);
  });

  test("of a rejected request is not remembered", async () => {
    expect((await sendTurn(one, game, [REFUSED], ID)).status).toBe(422);
    expect((await sendTurn(one, { ...game, version: 99 }, [STAGED], ID)).status).toBe(409);
    expect((await ok(sendTurn(one, game, [END_TURN], ID))).game.state.turn).toBe(2);
  });

  test("is 8 to 64 letters, digits, - and _", async () => {
    for (const id of ["a".repeat(7), "a".repeat(65), "two words", "request-1\n"]) {
      expectProblem(await sendTurn(one, game, [END_TURN], id), 400, "invalid-request", "requestId");
    }
    const { game: next } = await ok(sendTurn(one, game, [END_TURN], "aZ0-_aZ0"));
    expect((await sendTurn(two, next, [END_TURN], "a".repeat(64))).status).toBe(200);
  });
});

import { beforeAll, describe, expect, inject, test } from "vitest";
import { client, freshName, ok } from "../kit/api";
import { challenge, fetchGame, LONG_GAME, newPlayers } from "../kit/games";
import { expectProblem } from "../kit/problems";

const url = inject("siteUrl");
let host, guest, stranger;

beforeAll(async () => {
  [host, guest, stranger] = await newPlayers(url, 3);
});

const byName = (terms) => ok(challenge(host, { opponents: [guest.username], ...terms }));
const byLink = (terms) => ok(challenge(host, terms));
const answer = (player, { id }, verb, body) => player.post(`challenges/${id}/${verb}`, body);
const statusOf = async ({ id }) => (await ok(host.get(`challenges/${id}`))).status;
const listedFor = async (player) =>
  (await ok(player.get("challenges"))).challenges.map(({ id }) => id);

async function gameFrom(offer, body) {
  const { gameId } = await ok(answer(guest, offer, "accept", body));
  return fetchGame(host, { id: gameId });
}

describe("a challenge", () => {
  test("answers 201 with its link and commitment, and no game yet", async () => {
    const { status, body } = await challenge(host);
    expect(status).toBe(201);
    expect(body).toMatchObject({
      gameId: null,
      commitment: expect.stringMatching(/^[0-9a-f]{64}$/),
    });
    expect(body.url).toBe(`${url}/c/${body.id}`);
    expect((await byLink()).commitment).not.toBe(body.commitment);
  });

  test("by name waits in both players' lists, and for that player alone", async () => {
    const offer = await byName({ opponents: [guest.username.toUpperCase()] });
    expect(await listedFor(host)).toContain(offer.id);
    expect(await listedFor(guest)).toContain(offer.id);
    expect(await listedFor(stranger)).not.toContain(offer.id);
    expectProblem(await answer(stranger, offer, "accept"), 403, "not-invited");

    await gameFrom(offer);
    expect([...(await listedFor(host)), ...(await listedFor(guest))]).not.toContain(offer.id);
  });

  test("by link goes to whoever accepts first", async () => {
    const offer = await byLink();
    const game = await gameFrom(offer);
    expect(game.players.map(({ username }) => username)).toEqual([host.username, guest.username]);
    expectProblem(await answer(stranger, offer, "accept"), 409, "challenge-taken");
    expect((await ok(host.get(`challenges/${offer.id}`))).gameId).toBe(game.id);
    expect((await ok(stranger.get(`challenges/${offer.id}`))).gameId).toBeNull();
  });

  test("shows its terms to anyone with the link, and no GET uses it up", async () => {
    const offer = await byLink({ settings: { preset: "epic" } });
    for (const visitor of [client(url), stranger]) {
      const seen = await ok(visitor.get(`challenges/${offer.id}`));
      expect(seen).toMatchObject({ settings: { preset: "epic" }, you: null });
      await visitor.get(new URL(offer.url).pathname);
    }
    for (const verb of ["accept", "decline", "cancel"]) {
      for (const player of [stranger, host]) await player.get(`challenges/${offer.id}/${verb}`);
    }
    expect(await ok(host.get(`challenges/${offer.id}`))).toEqual(offer);
  });

  test("answers a poll with 304 until it is accepted", async () => {
    const offer = await byLink();
    const path = `challenges/${offer.id}`;
    const known = { "If-None-Match": (await host.get(path)).headers.get("etag") };
    expect((await host.get(path, known)).status).toBe(304);
    await gameFrom(offer);
    expect((await host.get(path, known)).body.status).toBe("accepted");
  });

  test.each([
    ["an unknown game", () => ({ kind: "chess" }), "kind"],
    ["an unknown player", () => ({ opponents: [freshName()] }), "opponents.0"],
    ["oneself", () => ({ opponents: [host.username] }), "opponents.0"],
    ["nobody", () => ({ opponents: [] }), "opponents"],
    ["two opponents", () => ({ opponents: [null, null] }), "opponents"],
    ["an unknown preset", () => ({ settings: { preset: "huge" } }), "settings.preset"],
    ["a third seat to start", () => ({ settings: { first: 2 } }), "settings.first"],
    [
      "too large a board",
      () => ({ settings: { ...LONG_GAME, board: { rows: 9, cols: 10 } } }),
      "settings.board.cols",
    ],
    [
      "too large a rectangle",
      () => ({ settings: { ...LONG_GAME, win: { rows: 6, cols: 2 } } }),
      "settings.win.rows",
    ],
    ["an unknown colour", () => ({ seat: { color: "beige" } }), "seat.color"],
  ])("that names %s is refused", async (_, terms, field) => {
    const before = await listedFor(host);
    expectProblem(await challenge(host, terms()), 400, "invalid-request", field);
    expect(await listedFor(host)).toEqual(before);
  });
});

describe("accepting", () => {
  test("starts the game on the challenge's terms, with the challenger in seat 0", async () => {
    const settings = {
      ...LONG_GAME,
      board: { rows: 5, cols: 7 },
      win: { rows: 2, cols: 2 },
      first: 1,
    };
    const offer = await byName({ settings, seat: { color: "lime" } });
    const game = await gameFrom(offer, { seat: { color: "rose" }, nonce: "my nonce" });
    expect(game).toMatchObject({
      kind: "force-up",
      status: "active",
      players: [{ seat: { color: "lime" } }, { seat: { color: "rose" } }],
      you: 0,
      toMove: [1],
      outcome: null,
      fairness: { commitment: offer.commitment, nonce: "my nonce", seed: null },
      state: { turn: 1, first: 1, control: [null, null], powers: settings.powers },
    });
    expect(game.state.board.map((row) => row.length)).toEqual([7, 7, 7, 7, 7]);
    expect((await fetchGame(guest, game)).you).toBe(1);
  });

  test("with no choices gives two colours and an empty nonce", async () => {
    const { players, fairness } = await gameFrom(await byLink());
    expect(players[0].seat.color).not.toBe(players[1].seat.color);
    expect(fairness.nonce).toBe("");
  });

  test("twice gives the same game, and does not roll it again", async () => {
    const offer = await byLink();
    const game = await gameFrom(offer, { nonce: "first" });
    expect(await gameFrom(offer, { nonce: "second" })).toEqual(game);
  });

  test("with the challenger's colour is refused, and leaves the seat free", async () => {
    const seat = { color: "sky" };
    const offer = await byLink({ seat });
    expectProblem(
      await answer(stranger, offer, "accept", { seat }),
      400,
      "invalid-request",
      "seat.color",
    );
    expect((await gameFrom(offer)).status).toBe("active");
  });

  test("one's own challenge is refused", async () => {
    expectProblem(await answer(host, await byLink(), "accept"), 409, "own-challenge");
  });
});

describe("calling a challenge off", () => {
  test.each([
    ["decline", "declined", () => guest],
    ["cancel", "cancelled", () => host],
  ])("to %s closes it for good, and twice is harmless", async (verb, status, who) => {
    const offer = await byName();
    expect((await ok(answer(who(), offer, verb))).status).toBe(status);
    expect((await ok(answer(who(), offer, verb))).status).toBe(status);
    expectProblem(await answer(guest, offer, "accept"), 409, "challenge-closed");
    expect([...(await listedFor(host)), ...(await listedFor(guest))]).not.toContain(offer.id);
  });

  test("only the challenger cancels, and only a named player declines", async () => {
    const [named, link] = [await byName(), await byLink()];
    expectProblem(await answer(guest, named, "cancel"), 403, "not-challenger");
    expectProblem(await answer(host, named, "decline"), 409, "own-challenge");
    expectProblem(await answer(stranger, named, "decline"), 403, "not-invited");
    expectProblem(await answer(stranger, link, "decline"), 403, "not-invited");
    expect([await statusOf(named), await statusOf(link)]).toEqual(["open", "open"]);
  });

  test("is too late once the game has started", async () => {
    const offer = await byName();
    await gameFrom(offer);
    expectProblem(await answer(host, offer, "cancel"), 409, "challenge-taken");
    expectProblem(await answer(guest, offer, "decline"), 409, "challenge-taken");
  });
});

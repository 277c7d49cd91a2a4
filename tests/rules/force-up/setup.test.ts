import { describe, expect, test } from "vitest";
import { forceUp } from "@/lib/games/force-up";
import { POWERS } from "@/lib/games/force-up/rules/names";
import { contextOf, started } from "../../kit/play/boards";

const size = (rows, cols) => ({ rows, cols });
const sets = (one, other = one) => [POWERS.slice(0, one), POWERS.slice(-other)];
const VALID = { board: size(5, 7), win: size(2, 2), powers: sets(3) };

function faultyFields(settings) {
  const { error } = forceUp.schemas.settings.safeParse(settings);
  return error?.issues.map((issue) => issue.path.join(".")) ?? [];
}

describe("settings", () => {
  test.each([
    ["the smallest board", { board: size(3, 3) }],
    ["the largest board and rectangle", { board: size(9, 9), win: size(5, 5) }],
    ["a rectangle of 1×2", { win: size(1, 2) }],
    ["ten powers each", { powers: sets(10) }],
    ["a draft of three", { powers: undefined, draft: 3 }],
    ["a draft of ten", { powers: undefined, draft: 10 }],
  ])("may ask for %s", (_, change) => {
    expect(faultyFields({ ...VALID, ...change })).toEqual([]);
  });

  test.each([
    ["two rows", { board: size(2, 7) }, "board.rows"],
    ["ten columns", { board: size(5, 10) }, "board.cols"],
    ["half a row", { board: size(5.5, 7) }, "board.rows"],
    ["a rectangle of 1×1", { win: size(1, 1) }, "win"],
    ["a rectangle without rows", { win: size(0, 2) }, "win.rows"],
    ["a rectangle that fits only on its side", { win: size(4, 3) }, "win.rows"],
    ["no board", { board: undefined }, "board"],
    ["no rectangle", { win: undefined }, "win"],
    ["two powers each", { powers: sets(2) }, "powers"],
    ["eleven powers each", { powers: sets(11) }, "powers"],
    ["unequal sets", { powers: sets(3, 4) }, "powers"],
    ["a power in both sets", { powers: [POWERS.slice(0, 3), POWERS.slice(2, 5)] }, "powers"],
    ["a power twice in one set", { powers: sets(3).with(0, Array(3).fill(POWERS[0])) }, "powers"],
    ["an unknown power", { powers: sets(3).with(0, ["fly", ...POWERS.slice(0, 2)]) }, "powers.0.0"],
    ["neither sets nor a draft", { powers: undefined }, "powers"],
    ["both sets and a draft", { draft: 3 }, "powers"],
    ["a draft of none", { powers: undefined, draft: 0 }, "draft"],
    ["a draft of two", { powers: undefined, draft: 2 }, "draft"],
    ["a draft of eleven", { powers: undefined, draft: 11 }, "draft"],
    ["a preset beside a board", { preset: "quick" }, "preset"],
    ["a third seat to start", { first: 2 }, "first"],
  ])("may not ask for %s", (_, change, field) => {
    expect(faultyFields({ ...VALID, ...change })).toEqual([field]);
  });

  test.each([
    [3, 2],
    [4, 2],
    [5, 3],
    [6, 3],
    [7, 4],
    [8, 4],
    [9, 5],
  ])("a board of %i lines allows a rectangle of %i, and no more", (lines, most) => {
    const faults = (win) => faultyFields({ ...VALID, board: size(lines, lines), win });
    expect(faults(size(most, most))).toEqual([]);
    expect(faults(size(most + 1, most + 1))).toEqual(["win.rows", "win.cols"]);
  });
});

describe("presets", () => {
  const names = (text) => text.split(" ");
  const EPIC = names(
    "rotate-cw rotate-180 pull-up-left swap-rows intervene-own pull-out-bottom pull-out-top " +
      "shuffle-row shuffle-cols shuffle-board",
  );

  test.each([
    {
      preset: "quick",
      lines: 5,
      win: size(2, 2),
      opener: names("rotate-180 swap-cols shuffle-row"),
      answerer: names("pull-up-left swap-rows shuffle-board"),
    },
    {
      preset: "standard",
      lines: 6,
      win: size(2, 3),
      opener: names("rotate-180 swap-cols control-own pull-out-bottom shuffle-row"),
      answerer: names("pull-up-left pull-up-right swap-rows pull-out-right shuffle-rows"),
    },
    {
      preset: "epic",
      lines: 7,
      win: size(2, 3),
      opener: EPIC,
      answerer: POWERS.filter((power) => !EPIC.includes(power)),
    },
  ])(
    "the sets of $preset go with the order of play",
    ({ preset, lines, win, opener, answerer }) => {
      const games = [0, 1, ...Array(8).fill("random")].map((first, seed) =>
        started({ preset, first }, contextOf(seed)),
      );
      for (const state of games) {
        expect(state.board.map((row) => row.length)).toEqual(Array(lines).fill(lines));
        expect(state.win).toEqual(win);
        expect(state.powers[state.first]).toEqual(opener);
        expect(state.powers[1 - state.first]).toEqual(answerer);
      }
    },
  );

  test("the default is quick", () => {
    expect(started({})).toEqual(started({ preset: "quick" }));
  });
});

describe("the start", () => {
  test.each([0, 1])("seat %i may move first, and its block has already dropped", (first) => {
    const state = started({ ...VALID, first });
    expect(forceUp.toMove(state)).toEqual([first]);
    expect(state).toMatchObject({ turn: 1, control: [null, null], powers: VALID.powers });
    expect(state.board.flat().filter(Boolean)).toEqual([1]);
    expect(state.board.at(-1)).toContain(1);
  });

  test("each player has a colour of their own", () => {
    const taken = [forceUp.takeSeat(undefined, []).choice];
    expect(forceUp.takeSeat(taken[0], taken)).toMatchObject({ ok: false, field: "color" });
    expect(forceUp.takeSeat(undefined, taken).choice).not.toEqual(taken[0]);
    expect(forceUp.takeSeat({ color: "lime" }, taken).choice).toEqual({ color: "lime" });
  });
});

describe("a rematch", () => {
  const SEATINGS = [{ oldSeats: [0, 1] }, { oldSeats: [1, 0] }];

  test.each(SEATINGS)("changes who moves first, with old seats $oldSeats", ({ oldSeats }) => {
    for (const first of [0, 1]) {
      const finished = started({ preset: "epic", first });
      const settings = forceUp.rematch({ preset: "epic", first: "random" }, finished, oldSeats);
      expect(settings).toEqual({ preset: "epic", first: oldSeats.indexOf(1 - first) });
    }
  });

  test.each(SEATINGS)("keeps hand-picked sets with old seats $oldSeats", ({ oldSeats }) => {
    const { powers } = forceUp.rematch(VALID, started(VALID), oldSeats);
    expect(powers).toEqual(oldSeats.map((seat) => VALID.powers[seat]));
  });

  test("starts on the board that was agreed, however the last one was left turned", () => {
    const turned = started({ ...VALID, board: size(7, 5) });
    expect(forceUp.rematch(VALID, turned, [0, 1]).board).toEqual(size(5, 7));
  });
});

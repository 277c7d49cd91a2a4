import { expect, test } from "vitest";
import { playActions } from "@/lib/engine/play-actions";
import { forceUp } from "@/lib/games/force-up";
import { after, board, contextOf, END_TURN, position } from "../kit/play/boards";

const STATE = position(board(". . . .", ". . . .", "5 . 7 .", "1 2 3 4"));
const CONTROL = { type: "control-own", col: 0 };
const CHANCE = { type: "shuffle-col", col: 0 };
const REFUSED = { type: "pull-out-top", col: 0 };
const WINNING = { type: "swap-cols", cols: [1, 2] };

const play = (...actions) => playActions(forceUp, STATE, 0, actions, contextOf());
const actionsOf = ({ steps }) => steps.map((step) => step.action);

test("a request's actions are played in order", () => {
  const played = play(CONTROL, CHANCE, END_TURN);
  expect(played).toMatchObject({ ok: true, refused: null });
  expect(actionsOf(played)).toEqual([CONTROL, CHANCE, END_TURN]);
  expect(played.state).toEqual(after(STATE, [CONTROL, CHANCE, END_TURN]));
});

test("a refusal before the first chance rejects the whole request", () => {
  expect(play(CONTROL, REFUSED, CHANCE)).toEqual({
    ok: false,
    refused: { index: 1, code: "no-block" },
  });
});

test("a power with chance that is itself refused has shown nothing, so all is rejected", () => {
  expect(play(CONTROL, { type: "shuffle-row", row: 0 }).ok).toBe(false);
});

test("a refusal after chance keeps all that was played, and plays no more", () => {
  const played = play(CHANCE, CONTROL, REFUSED, END_TURN);
  expect(played).toMatchObject({ ok: true, refused: { index: 2, code: "no-block" } });
  expect(played.state).toEqual(after(STATE, [CHANCE, CONTROL]));
});

test("actions after the game has ended are ignored", () => {
  const played = play(WINNING, REFUSED, END_TURN);
  expect(played).toMatchObject({ ok: true, refused: null });
  expect(actionsOf(played)).toEqual([WINNING]);
});

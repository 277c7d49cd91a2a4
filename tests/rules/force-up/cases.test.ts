import { expect, test } from "vitest";
import { attempt, position } from "../../kit/play/boards";
import { cases } from "./cases.json";

test.each(cases)("$name", ({ board, win, turn, control, action, expect: expected }) => {
  const result = attempt(position(board, { win, turn, control }), action);
  const answer = result.ok && {
    board: result.state.board,
    control: result.state.control,
    winner: result.state.result?.winner ?? null,
  };
  expect(answer || "refused").toEqual(expected);
});

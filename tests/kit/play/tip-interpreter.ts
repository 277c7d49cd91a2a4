// What a board that knows no rules would do with tips. It shares no code with lib/games.
import assert from "node:assert/strict";

export function boardAfterTip(before, tip) {
  const board = before.map((row) => [...row]);
  const lift = ({ id, from: [row, col] }) => {
    assert.equal(board[row][col], id, `${tip.type}: block ${id} is not where the tip says`);
    board[row][col] = 0;
  };
  const put = (onto, { id, to: [row, col] }) => {
    assert.equal(onto[row][col], 0, `${tip.type}: block ${id} has no room where the tip puts it`);
    onto[row][col] = id;
  };

  if (tip.type === "drop") put(board, tip);
  if (tip.type === "flatten" || tip.type === "pull-out") lift(tip);
  if (!tip.moves) return board;

  tip.moves.forEach(lift);
  const result = tip.type === "rotate" && tip.quarterTurns !== 2 ? onItsSide(board) : board;
  for (const move of tip.moves) put(result, move);
  return result;
}

/** The frame with its sides exchanged. Blocks that no move lifted keep their coordinates. */
function onItsSide(board) {
  return board[0].map((_, row) => board.map((_, col) => board[row]?.[col] ?? 0));
}

import fc from "fast-check";
import { expect, test } from "vitest";
import { cardGames as rules } from "@/lib/games/cards";
import { playOut } from "@/lib/games/cards/computer/playtest";
import { act, attempt, DONE, oneRound, PASS, randomPlayer, smallGame } from "../../kit/play/cards";
import { tableFor, TABLES } from "../../kit/play/cards";

/** The same game with every card that the viewer may not see moved along by `shift` places. */
function rearranged(position, viewer, shift) {
  const hiddenIn = ({ view, owner, cards }) =>
    view === "up" || (view === "owner" && owner === viewer)
      ? 0
      : Math.max(0, cards.length - (view === "top"));
  const pool = position.groups.flatMap((group) => group.cards.slice(0, hiddenIn(group)));
  let next = shift;
  const groups = position.groups.map((group) => ({
    ...group,
    cards: group.cards.map((card, at) =>
      at < hiddenIn(group) ? pool[next++ % pool.length] : card,
    ),
  }));
  return {
    ...position,
    groups,
    ...(position.mark && { mark: rearranged(position.mark, viewer, shift) }),
  };
}

function answersTo(state, viewer, probes) {
  const view = rules.view(state, viewer);
  if (viewer !== state.player) return { view };
  const outcomes = probes.map((action) => {
    const { ok, code, final, tips, state: next } = attempt(state, action);
    // What a final action reveals is the player's to see.
    return !ok
      ? code
      : final || [rules.view(next, viewer), tips.map((tip) => rules.viewTip(tip, viewer))];
  });
  const computer = rules.computer(view, viewer, 3, 1).best();
  return { view, outcomes, computer, legal: rules.legalActions(state, viewer) };
}

function stepsOf({ definition, players }, number, most) {
  const steps = [];
  for (const step of playOut(oneRound(definition), players, number, randomPlayer))
    if (step.state.result || steps.push(step) > most) break;
  return steps;
}

test("changing the cards that a player may not see changes no answer to them", () => {
  let changed = 0;
  const cases = [fc.constantFrom(...TABLES), fc.nat(), fc.nat(40), fc.integer({ min: 1, max: 30 })];
  const property = fc.property(...cases, (table, number, most, shift) => {
    const steps = stepsOf(table, number, most);
    fc.pre(steps.length > 0);
    const { state } = steps.at(-1);
    const anyCards = state.groups.flatMap(({ cards }) => cards.slice(0, 2));
    const probes = [
      ...[DONE, PASS, ...rules.legalActions(state, state.player).slice(0, 12)],
      ...[0, 1, 2].flatMap((option) => anyCards.map((card) => act(option, card))),
    ];
    for (const viewer of [null, ...state.hosts]) {
      const other = rearranged(state, viewer, shift);
      changed += JSON.stringify(other) !== JSON.stringify(state);
      expect(answersTo(other, viewer, probes)).toEqual(answersTo(state, viewer, probes));
    }
  });
  fc.assert(property, { seed: 3, numRuns: 60 });
  expect(changed).toBeGreaterThan(200);
});

test.each(TABLES.filter(({ players }) => players === 4))(
  "the history of $id names no card that a player has not seen",
  (table) => {
    for (const viewer of [null, 1]) {
      const seen = new Set();
      for (const { seat, action, tips, state } of stepsOf(table, 1, 60)) {
        for (const { cards } of rules.view(state, viewer).groups)
          for (const card of cards) seen.add(card);
        // A card played in the open can leave the table within the same action, as a trick's last does.
        const open = tips.filter(
          ({ type, to }) => type === "move" && ["trick", "books"].includes(to.tag),
        );
        for (const card of open.flatMap(({ cards }) => cards)) seen.add(card);
        const told = [
          action && rules.viewAction(action, seat, viewer),
          tips.map((tip) => rules.viewTip(tip, viewer)),
        ];
        const named = JSON.stringify(told).match(/(?<=")(10|[2-9AJQK])[SHCD](?=")/g) ?? [];
        expect(named.filter((card) => !seen.has(card))).toEqual([]);
      }
    }
  },
);

test("a phase's condition cannot be used to look at a hidden card", () => {
  const conditions = [{ rule: "card-is", group: "stock", suit: "H" }];
  const exits = ["2H", "2S"].map(
    (stock) => attempt(tableFor(smallGame({ phase: { conditions } }), 2, { stock }), DONE).code,
  );
  expect(exits).toEqual(["unmet", "unmet"]);
});

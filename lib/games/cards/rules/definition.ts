// The shape of a card game's file. Anything of this shape can be edited; check.ts says if it can be played.
import { z } from "zod";
import { JOKER, RANKS } from "./cards";
import { FORMAT, FORMAT_VERSION, LONGEST, MOST_PLAYERS, MOST_ROUNDS } from "./limits";
import * as parameter from "./parameters";

const use = z.looseObject({ rule: z.string() }).meta({ id: "cards.rule" });
const uses = z.array(use);
const stage = z.strictObject({ off: z.boolean().optional(), before: uses, after: uses });

const phase = stage.extend({
  name: z.string(),
  hint: z.string().optional().describe("Shown in place of the conditions, while one is unmet."),
  when: use.optional().describe("The phase is skipped unless this holds."),
  actions: uses,
  conditions: uses.describe("These must hold before the player may leave the phase."),
});
const round = stage.extend({ name: z.string(), turn: stage.extend({ phases: z.array(phase) }) });

export const definitionShape = z
  .strictObject({
    format: z.literal(FORMAT),
    formatVersion: z.literal(FORMAT_VERSION),
    name: z.string(),
    description: z.string(),
    players: z.strictObject({ min: z.number(), max: z.number() }),
    deck: z.strictObject({
      packs: z.number(),
      jokers: z.number().describe("In each pack."),
      ranks: z.array(z.enum(RANKS)),
      aces: z.enum(["low", "high"]),
      points: z.partialRecord(z.enum([...RANKS, JOKER]), z.number()),
    }),
    game: stage.extend({
      mostRounds: z.number().optional(),
      wins: z.enum(["highest", "lowest"]).describe("The score that wins after the last round."),
      rounds: z.array(round).describe("Played in order, and then again from the first."),
    }),
  })
  .meta({ id: "cards.definition" });

export type Definition = z.infer<typeof definitionShape>;
export type Stage = z.infer<typeof stage>;
export type Round = z.infer<typeof round>;
export type Phase = z.infer<typeof phase>;

const players = parameter.number(1, MOST_PLAYERS);

/** The fields outside any rule, which are checked and edited as parameters are. */
export const FIELDS = {
  players: { min: players, max: players },
  deck: {
    packs: parameter.number(1, 4),
    jokers: parameter.number(0, 4),
    aces: parameter.choice("low", "high"),
    ranks: parameter.ranks,
  },
  points: parameter.optional(parameter.number(-1000, 1000, 0)),
  game: {
    mostRounds: parameter.optional(parameter.number(1, MOST_ROUNDS)),
    wins: parameter.choice("highest", "lowest"),
  },
  texts: { name: LONGEST.name, description: LONGEST.description },
};

export function newPhase(name: string): Phase {
  return { name, before: [], actions: [], conditions: [], after: [] };
}

export function newRound(name: string, phaseName: string): Round {
  const turn = { before: [], phases: [newPhase(phaseName)], after: [] };
  return { name, before: [], turn, after: [] };
}

export function blankDefinition(name: string, round: Round): Definition {
  const points = Object.fromEntries(RANKS.map((rank, index) => [rank, Math.min(index + 1, 10)]));
  return {
    ...{ format: FORMAT, formatVersion: FORMAT_VERSION, name, description: "" },
    players: { min: 2, max: 4 },
    deck: { packs: 1, jokers: 0, ranks: [...RANKS], aces: "low", points },
    game: { mostRounds: 1, wins: "highest", before: [], rounds: [round], after: [] },
  };
}

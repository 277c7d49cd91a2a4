// What a rule works on: a copy of the position, and the only ways to look at its cards and move them.
import type { Dice } from "../../../engine/dice";
import { shuffled } from "../../../engine/shuffle";
import type { Card, Deck } from "./cards";
import type { Definition, Phase, Round } from "./definition";
import type { Use } from "./parameters";
import { findRule } from "./registry";
import type { Group, Position, Tip } from "./schemas";
import { groupWith, padded, positionOf, visibleCards } from "./sight";

/** An endless game would otherwise fill the log before it is stopped. */
const MOST_TIPS = 200;
/** Fair dice are slow enough that shuffling has to be paid for by the card. */
const CARDS_A_STEP = 4;

export const NO_DICE: Dice = () => () => 0;

/** The work that may still be done. Copies of a table share it. */
export interface Budget {
  steps: number;
}

export class Table {
  /** Its lists are replaced and never changed, so that a copy is cheap. */
  readonly at: Position;
  readonly tips: Tip[] = [];
  /** Chance or a hidden card has had a say, so there is no way back. */
  final = false;
  /** Set by a rule, to cut short whatever is running. */
  ending: "round" | "game" | null = null;
  /** Whose action is moving cards. Null while the computer's are. */
  actor: number | null = null;

  constructor(
    readonly definition: Definition,
    from: Position,
    readonly budget: Budget,
    private readonly dice = NO_DICE,
  ) {
    const groups = from.groups.map((group) => groupWith(group, group.cards));
    this.at = positionOf(from, groups);
  }

  get deck(): Deck {
    return this.definition.deck;
  }

  get round(): Round {
    return this.definition.game.rounds[this.at.stage]!;
  }

  get phase(): Phase {
    return this.round.turn.phases[this.at.phase]!;
  }

  get isSpent(): boolean {
    return this.budget.steps < 0;
  }

  /** Those who are still playing. */
  get players(): number[] {
    return [...this.at.hosts.keys()].filter((player) => !this.at.left.includes(player));
  }

  playerAfter(player: number, direction: number = this.at.direction): number {
    const { hosts, left } = this.at;
    const next = (player + direction + hosts.length) % hosts.length;
    return left.includes(next) ? this.playerAfter(next, direction) : next;
  }

  copy(): Table {
    this.budget.steps--;
    return new Table(this.definition, this.at, this.budget);
  }

  /** A copy with stand-ins for the cards that the player to move cannot see. */
  asSeen(budget: Budget): Table {
    const seen = new Table(this.definition, this.at, budget);
    for (const group of seen.at.groups)
      group.cards = padded(this.visible(group), group.cards.length);
    return seen;
  }

  /** The table's groups with this tag, and the player's. */
  groups(tag: string, player = this.at.player): Group[] {
    return this.at.groups.filter(
      (group) => group.tag === tag && (group.owner ?? player) === player,
    );
  }

  /** The newest of them. There is none until it has been created. */
  group(tag: string, player = this.at.player): Group | undefined {
    return this.groups(tag, player).at(-1);
  }

  size(tag: string, player = this.at.player): number {
    return this.groups(tag, player).reduce((sum, { cards }) => sum + cards.length, 0);
  }

  visible(group: Group): Card[] {
    return visibleCards(group, group.owner === this.at.player);
  }

  /** A rule that goes by what the cards are must read them through this or `top`. */
  faces(group: Group | undefined): Card[] {
    if (group && this.visible(group).length < group.cards.length) this.final = true;
    return group?.cards ?? [];
  }

  top(group: Group | undefined): Card | undefined {
    return (group?.view === "top" ? group.cards : this.faces(group)).at(-1);
  }

  /** Moves the cards at these places, counted from the bottom, onto `to`. */
  move(from: Group, to: Group, places: number[]): void {
    if (places.length === 0 || from === to) return;
    const faces = this.faces(from);
    const cards = places.map((place) => faces[place]!);
    const isTop = cards.length === 1 && places[0] === faces.length - 1;
    const isPublic =
      [from, to].some(({ view }) => view === "up") ||
      (from.view === "top" && isTop) ||
      (to.view === "top" && cards.length === 1);
    const seenBy = [from, to].flatMap(({ view, owner }) =>
      view === "owner" && owner !== null ? [this.at.hosts[owner]!] : [],
    );
    const leaving = new Set(places);
    from.cards = faces.filter((_, place) => !leaving.has(place));
    from.by = from.by.filter((_, place) => !leaving.has(place));
    to.cards = [...to.cards, ...cards];
    if (to.view === "up" && to.owner === null)
      to.by = [...to.by, ...cards.map(() => this.at.player)];

    const count = cards.length;
    const { moved, phase } = this.at;
    if (this.actor !== null)
      this.at.moved = [...moved, { from: from.tag, to: to.tag, count, phase }];
    this.tell({
      type: "move",
      player: this.actor,
      count,
      cards,
      seenBy: isPublic ? null : seenBy,
      from: { tag: from.tag, owner: from.owner },
      to: { tag: to.tag, owner: to.owner },
    });
  }

  /** Moves the top cards, as many as there are up to `count`, and keeps their order. */
  moveTop(from: Group, to: Group, count: number): void {
    this.move(from, to, [...from.cards.keys()].slice(Math.max(0, from.cards.length - count)));
  }

  shuffle(group: Group): void {
    this.final = true;
    this.budget.steps -= Math.floor(group.cards.length / CARDS_A_STEP);
    const number = ++this.at.shuffles;
    group.cards = shuffled(group.cards, this.dice(this.at.turn, `shuffle-${number}`));
    this.tell({ type: "shuffle", number });
  }

  addScore(player: number, points: number): void {
    if (points === 0) return;
    this.at.scores[player]! += points;
    this.tell({ type: "score", player, points });
  }

  /** Those with the highest or the lowest of something. */
  best(
    which: "highest" | "lowest",
    valueOf = (player: number) => this.at.scores[player]!,
  ): number[] {
    const values = this.players.map(valueOf);
    const best = which === "highest" ? Math.max(...values) : Math.min(...values);
    return this.players.filter((_, index) => values[index] === best);
  }

  /** The first result stands. */
  end(winners: number[], reason: NonNullable<Position["result"]>["reason"]): void {
    this.at.result ??= { winners, reason };
    this.ending = "game";
  }

  tell(tip: Tip): void {
    if (this.tips.length < MOST_TIPS) this.tips.push(tip);
  }

  holds(use: Use | undefined): boolean {
    if (!use) return true;
    return --this.budget.steps >= 0 && findRule("condition", use.rule)!.holds(this, use);
  }

  run(uses: Use[] = []): void {
    for (const use of uses) {
      if (this.ending || --this.budget.steps < 0) return;
      findRule("computer", use.rule)!.run(this, use);
    }
  }
}

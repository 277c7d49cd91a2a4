import type { City } from "@/lib/games/city-destroyer/rules/city";
import type { Monster } from "@/lib/games/city-destroyer/rules/names";
import type { Tip, View } from "@/lib/games/city-destroyer/rules/schemas";
import { landsAt } from "../board/effects";
import type { MovingTip } from "../board/frames";
import { ABILITY_SOUNDS, COLLAPSES, CRACKS, HEAVY, later, SIGNALS, SWIPE, VOICES } from "./score";
import { play, type Note } from "@/app/_ui/sound/synth";

/** More buildings than this sound no different, and only cost time. */
const MOST_HEARD = 7;

function damageNotes(tip: MovingTip, materials?: City): Note[] {
  return tip.damage.slice(0, MOST_HEARD).flatMap(({ cell, hits, left }) => {
    const material = materials?.[cell[0]]?.[cell[1]] || hits + left;
    return later((left === 0 ? COLLAPSES : CRACKS)[material - 1] ?? [], landsAt(tip, cell) / 1000);
  });
}

function notesOf(tip: Tip, monsters: View["monsters"], materials?: City): Note[] {
  if (tip.type === "decay") return [...ABILITY_SOUNDS.decay, ...damageNotes(tip, materials)];
  if (tip.type === "win") return [...SIGNALS.win, ...later(VOICES[monsters[tip.seat]], 0.6)];
  if (tip.type !== "strike") return SIGNALS[tip.type];
  return [
    ...(tip.ability ? [...VOICES[monsters[tip.seat]], ...ABILITY_SOUNDS[tip.ability]] : SWIPE),
    ...(tip.heavy ? HEAVY : []),
    ...damageNotes(tip, materials),
  ];
}

/** Without `materials`, a building sounds like a new one with as many hits. */
export function playTip(tip: Tip, monsters: View["monsters"], materials?: City): void {
  play(notesOf(tip, monsters, materials));
}

export function playVoice(monster: Monster): void {
  play(VOICES[monster]);
}

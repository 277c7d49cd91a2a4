// Sends the runs that this browser has saved, from any page but their own.
import { refreshActivity } from "@/app/_ui/browser/activity";
import { continues } from "@/lib/games/falling-blocks/rules/parts";
import { forgetRun, isBeingPlayed, readRun } from "../play/saved-run";
import { runIdOf, type SeatOfRun } from "../play/saved-run-keys";
import { differs, isClosed, sendPart } from "./requests";

/** The runs that turned out to be another account's, and on which page. The next page asks again. */
const notOurs = new Map<string, string>();

export async function sendSaved(run: SeatOfRun): Promise<void> {
  const id = runIdOf(run);
  if (notOurs.get(id) === location.pathname || isBeingPlayed(id)) return;
  const saved = readRun(id);
  if (!saved) return;
  const { over, ...log } = saved;
  const answer = await sendPart(run, { from: 0, ...log }, over === true);
  if (!answer.ok && !differs(answer) && !isClosed(answer)) {
    const status = answer.problem?.status;
    if (status === 403 || status === 404) notOurs.set(id, location.pathname);
    return;
  }
  // Another tab may have played on meanwhile.
  const latest = readRun(id);
  if (latest && latest.over === over && continues(saved, latest)) forgetRun(id);
  if (answer.ok && over) await refreshActivity();
}

// Syncs the page's run with the server's copy. If they differ, the server's wins.
import type { Failure } from "@/app/_ui/browser/api";
import { continues, type Part } from "@/lib/games/falling-blocks/rules/parts";
import type { Session } from "@/lib/games/falling-blocks/rules/session";
import type { PartReceipt } from "@/lib/games/falling-blocks/server/endpoints";
import type { SeatOfRun } from "../play/saved-run-keys";
import { differs, fetchPart, isClosed, sendPart } from "./requests";

/** `extended` and `replaced` say what the server's copy did to the session. */
export type Exchange = "agreed" | "extended" | "replaced" | "closed" | Failure;

export class RunLink {
  /** How far the session and the server are known to have the same log. */
  private agreed: PartReceipt = { from: 0, ticks: 0 };

  constructor(
    private readonly run: SeatOfRun,
    private readonly session: Session,
  ) {}

  get hasUnsent(): boolean {
    const { inputs, ticks } = this.unsent;
    return inputs.length > 0 || ticks > this.agreed.ticks;
  }

  private get unsent(): Part {
    return this.session.partFrom(this.agreed.from);
  }

  /** Uploads new inputs, or else downloads them, one request at a time. `last` hands the run in. */
  async exchange(last: boolean): Promise<Exchange> {
    if (last || this.hasUnsent) {
      const sent = await sendPart(this.run, this.unsent, last);
      if (sent.ok) {
        this.agreed = sent.body;
        return last ? "closed" : "agreed";
      }
      if (!differs(sent)) return isClosed(sent) ? "closed" : sent;
    }
    const fetched = await fetchPart(this.run, this.agreed.from);
    if (fetched.ok) return this.take(fetched.body);
    return isClosed(fetched) ? "closed" : fetched;
  }

  /** For a page that is going away, and can wait neither for an exchange nor for an answer. */
  flush(): void {
    if (this.hasUnsent) void sendPart(this.run, this.unsent, false);
  }

  private take(theirs: Part): Exchange {
    const ours = this.session.partFrom(theirs.from);
    this.agreed = { from: theirs.from + theirs.inputs.length, ticks: theirs.ticks };
    if (continues(ours, theirs)) return "agreed";
    if (continues(theirs, ours)) {
      this.session.extend(theirs);
      return "extended";
    }
    this.session.replace(theirs);
    return "replaced";
  }
}

// Next's way to a route handler costs more than a whole turn does. So the two routes that carry
// nearly all traffic also leave their handlers here, once Next has loaded them, and the launcher
// calls them itself. Any other host reaches the same handlers through Next.
import type { Defer } from "../http/after-response";
import type { Reply } from "../http/reply";

/** As much of a request as a handler needs. A `Request` is slow to make, with its streams. */
export interface Incoming {
  url: string;
  headers: Headers;
  /** A body that has been read already, or the request to read it from. */
  body: Uint8Array | Request;
  /** Aborts when the sender has gone. It is made only for a handler that asks. */
  hangUp(): AbortSignal;
}

export interface Shortcut {
  method: string;
  /** Captures the path's id. */
  pattern: RegExp;
  /** `defer` gets the work that is to follow the response. */
  answer(request: Incoming, id: string, defer: Defer): Promise<Reply>;
}

// The launcher and Next's bundles each have a copy of this module.
const shared = globalThis as { forceUpShortcuts?: Map<string, Shortcut> };

/** By method and path. */
export const shortcuts = (shared.forceUpShortcuts ??= new Map<string, Shortcut>());

import { request, type Answer, type Failure } from "@/app/_ui/browser/api";
import type { Part } from "@/lib/games/falling-blocks/rules/parts";
import type { PartReceipt } from "@/lib/games/falling-blocks/server/endpoints";
import type { SeatOfRun } from "../play/saved-run-keys";

/** Browsers let requests outlive their page up to 64 KB in all. */
const KEEPALIVE_BYTES = 16_000;

const urlOf = (gameId: string): string => `/api/v1/falling-blocks/runs/${gameId}`;

export function sendPart(
  { gameId, seat }: SeatOfRun,
  part: Part,
  last: boolean,
): Promise<Answer<PartReceipt>> {
  const body = JSON.stringify({ seat, ...part, last });
  return request(urlOf(gameId), {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body,
    keepalive: body.length < KEEPALIVE_BYTES,
  }) as Promise<Answer<PartReceipt>>;
}

export function fetchPart({ gameId, seat }: SeatOfRun, from: number): Promise<Answer<Part>> {
  return request(`${urlOf(gameId)}?seat=${seat}&from=${from}`, {}) as Promise<Answer<Part>>;
}

/** The server has more of the run than was sent, or something else. */
export function differs({ problem }: Failure): boolean {
  return problem?.reason === "differs";
}

/** The run has been scored, or its game has ended. */
export function isClosed({ problem }: Failure): boolean {
  return problem?.reason === "not-your-turn";
}

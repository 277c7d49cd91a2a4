import { isProblem, problem, type Problem } from "../problem";
import { refuseTooManyParts, waitForTurn } from "./large-bodies";

const BODY_LIMIT_KB = 64;
const UTF8 = new TextDecoder("utf-8", { fatal: true });

export function isOverLimit(bytes: number, kilobytes = BODY_LIMIT_KB): boolean {
  return bytes > kilobytes * 1024;
}

export function tooLarge(kilobytes = BODY_LIMIT_KB): Problem {
  return problem("too-large", { values: { kilobytes } });
}

/** Next sets no limit on a route handler's body, so the bytes are counted as they arrive. */
export async function readBody(
  request: Request,
  kilobytes?: number,
): Promise<Uint8Array<ArrayBuffer> | Problem> {
  if (isOverLimit(Number(request.headers.get("content-length")), kilobytes))
    return tooLarge(kilobytes);
  if (!request.body) return new Uint8Array();

  const reader = request.body.getReader();
  const chunks: Uint8Array[] = [];
  let size = 0;
  try {
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      size += chunk.value.length;
      if (isOverLimit(size, kilobytes)) return tooLarge(kilobytes);
      chunks.push(chunk.value);
    }
  } catch {
    // The sender hung up in mid-body.
    return problem("not-json");
  }
  return new Uint8Array(Buffer.concat(chunks));
}

/** No body at all counts as `{}`. The value is wrapped, since a caller's JSON can be anything. */
export async function readJson(
  source: Request | Uint8Array,
  kilobytes?: number,
  sender = "",
): Promise<{ json: unknown; bytes: number } | Problem> {
  const bytes = source instanceof Uint8Array ? source : await readBody(source, kilobytes);
  if (isProblem(bytes)) return bytes;
  const refused = (await waitForTurn(sender, bytes.length)) ?? refuseTooManyParts(bytes);
  if (refused) return refused;
  try {
    return { json: JSON.parse(UTF8.decode(bytes) || "{}"), bytes: bytes.length };
  } catch {
    return problem("not-json");
  }
}

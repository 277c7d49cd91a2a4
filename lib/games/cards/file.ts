// A card game as a file, which any editor may have saved again.
import { parse, printParseErrorCode, type ParseError } from "jsonc-parser";
import { decodeText } from "../../platform/decode-text";
import { readDraft, type Draft } from "./rules/check";
import type { Definition } from "./rules/definition";
import { fault, type Fault } from "./rules/faults";
import { MOST_DEPTH, MOST_KILOBYTES } from "./rules/limits";

/** Indenting, comments and UTF-16 make a file many times larger than the definition in it. */
export const MOST_FILE_BYTES = 16 * MOST_KILOBYTES * 1024;

export function writeDefinition(definition: Definition): string {
  return `${JSON.stringify(definition, null, 2)}\n`;
}

function refused(code: string, values?: Fault["values"]): Draft {
  return { ok: false, faults: [fault([], code, values)] };
}

/** It is enough to pass one byte more than the limit, however large the file is. */
export function readDefinition(bytes: Uint8Array): Draft {
  if (bytes.length > MOST_FILE_BYTES) return refused("too-large", { most: MOST_KILOBYTES });
  const text = decodeText(bytes);
  if (text === null) return refused("file-encoding");
  if (text.trim() === "") return refused("file-empty");

  const errors: ParseError[] = [];
  let json: unknown;
  try {
    json = parse(text, errors, { allowTrailingComma: true });
  } catch {
    // Only a stack that overflows makes it throw.
    return refused("too-deep", { most: MOST_DEPTH });
  }
  const [error] = errors;
  if (error)
    return refused("file-syntax", {
      line: text.slice(0, error.offset).split(/\r\n?|\n/).length,
      cause: printParseErrorCode(error.error),
    });
  return readDraft(json);
}

import { z } from "zod";

/** Control characters, which include the NUL that PostgreSQL refuses, and halves of surrogate pairs. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}]/u;

/** One line of a user's text. Its length is in characters as people count them, not UTF-16 units. */
export function lineOfText(max: number): z.ZodString {
  return z
    .string()
    .refine((text) => [...text].length <= max, { error: "text-length", params: { max } })
    .refine((text) => !UNPRINTABLE.test(text), "text-characters")
    .meta({ maxLength: max });
}

export const instant = z.iso.datetime();
export const emptyBody = z.strictObject({});

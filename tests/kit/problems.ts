import { expect } from "vitest";

/** Holds an answer to RFC 9457, with this status and code, and naming `field` if one is given. */
export function expectProblem(answer, status, code, field) {
  expect(answer.status, answer.text).toBe(status);
  expect(answer.headers.get("content-type")).toBe("application/problem+json");
  // A sentence, and not the key of a message that the catalogue lacks.
  expect(answer.body).toMatchObject({ status, code, detail: expect.stringMatching(/\w \w/) });
  if (field !== undefined) {
    expect(answer.body.errors).toContainEqual(
      expect.objectContaining({ field, detail: expect.stringMatching(/\w \w/) }),
    );
  }
  if (status === 429 || status === 503) {
    expect(answer.headers.get("retry-after")).toMatch(/^[1-9]\d*$/);
  }
}

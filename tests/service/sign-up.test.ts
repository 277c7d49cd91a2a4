import { describe, expect, inject, test } from "vitest";
import { client, freshName, newPlayer, ok, PASSWORD } from "../kit/api";
import { expectProblem } from "../kit/problems";

const url = inject("siteUrl");
const signUp = (username, password = PASSWORD) => client(url).post("users", { username, password });
const getToken = (username, password = PASSWORD) =>
  client(url).post("tokens", { username, password });

describe("a username", () => {
  test.each([
    ["two letters", "Zq"],
    ["twenty characters", "Twenty_characters-20"],
    ["Chinese", "玩家一"],
    ["Devanagari, with its combining marks", "खिलाड़ी"],
    ["Arabic, with its digits", "لاعب٣"],
    ["twenty letters that each take two UTF-16 units", "𠮷".repeat(20)],
  ])("may be %s", async (_, username) => {
    expect(await signUp(username)).toMatchObject({ status: 201, body: { username } });
  });

  test("is trimmed", async () => {
    const username = freshName();
    expect(await ok(signUp(`  ${username}\n`))).toEqual({ username });
  });

  test.each([
    ["empty", ""],
    ["one letter among spaces", " a "],
    ["21 letters", "a".repeat(21)],
    ["two words", "two words"],
    ["an address", "a@b.c"],
    ["an emoji", "dice🎲"],
    ["markup", "<b>bold</b>"],
    ["written backwards by a control character", "ab\u202ecd"],
    ["only letters that draw nothing", "\u3164\u3164\u3164"],
  ])("may not be %s", async (_, username) => {
    expectProblem(await signUp(username), 400, "invalid-request", "username");
  });

  test.each([
    ["case", "CaseTwin", "cASEtWIN"],
    ["width", "widetwin", "ｗｉｄｅｔｗｉｎ"],
    ["a sharp s", "Straße", "STRASSE"],
    ["a final sigma", "οδυσσευς", "ΟΔΥΣΣΕΥΣ"],
    ["a ligature", "fifty", "ﬁfty"],
    ["how an accent is encoded", "Ren\u00e9e", "Rene\u0301e"],
    ["a mark that draws nothing", "Zo\u00eb", "Zoe\u034f\u0308"],
  ])("is taken by one that differs only in %s", async (_, username, twin) => {
    await ok(signUp(username));
    expectProblem(await signUp(twin, "another password"), 409, "username-taken", "username");
  });

  test("signs in under any of its spellings, and is shown as it was first typed", async () => {
    await ok(signUp("Große"));
    const { token } = await ok(getToken(" GROSSE "));
    const me = await ok(client(url).get("me", { Authorization: `Bearer ${token}` }));
    expect(me).toEqual({ username: "Große" });
  });
});

describe("a password", () => {
  test.each([
    ["8 characters", "12345678"],
    ["256 characters that each take two UTF-16 units", "🎲".repeat(256)],
  ])("may have %s, and its last one counts", async (_, password) => {
    const username = freshName();
    await ok(signUp(username, password));
    expect((await getToken(username, password)).status).toBe(201);
    const almost = [...password].with(-1, "x").join("");
    expectProblem(await getToken(username, almost), 401, "wrong-credentials");
  });

  test.each([0, 7, 257])("may not have %i characters, and the name stays free", async (length) => {
    const username = freshName();
    expectProblem(await signUp(username, "x".repeat(length)), 400, "invalid-request", "password");
    expect((await signUp(username)).status).toBe(201);
  });

  test("matches however a keyboard encodes its accents", async () => {
    const username = freshName();
    await ok(signUp(username, "caf\u00e9 au lait"));
    expect((await getToken(username, "cafe\u0301 au lait")).status).toBe(201);
  });

  test("that is wrong gets the same answer as an unknown name", async () => {
    const { username } = await newPlayer(url);
    const wrong = await getToken(username, "not the password");
    expectProblem(wrong, 401, "wrong-credentials");
    expect((await getToken(freshName())).body).toEqual(wrong.body);
  });
});

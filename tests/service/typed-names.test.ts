import { expect, inject, test } from "vitest";
import { client, newPlayer, ok, PASSWORD } from "../kit/api";
import { signedIn } from "../kit/cookie-client";

const url = inject("siteUrl");

test.each([
  ["a quoted @name", (name) => ` “@${name.toUpperCase()}”\u200b\n`],
  ["a long link", (name) => `${url}/u/${name.replace("-", "%2D")}/?from=${"x".repeat(300)}`],
])("%s works wherever a name is asked for", async (_, spell) => {
  const [ann, bob] = [await newPlayer(url), await newPlayer(url)];
  const [{ username }, typed] = [bob, spell(bob.username)];
  const escaped = encodeURIComponent(typed);

  expect(await ok((await signedIn(url, typed)).get("me"))).toEqual({ username });
  await ok(client(url).post("tokens", { username: typed, password: PASSWORD }));
  expect(await ok(ann.get(`users/${escaped}`))).toMatchObject({ username });
  expect((await ann.get(`/u/${escaped}`)).text).toContain(`<bdi>${username}</bdi>`);
  const { id } = await ok(ann.post("challenges", { kind: "force-up", opponents: [typed] }));
  await ok(bob.post(`challenges/${id}/accept`));
  expect((await ok(ann.get(`games?opponent=${escaped}`))).games).toHaveLength(1);
  const relate = (action) => ok(ann.post("me/people", { username: typed, action }));
  expect((await relate("befriend")).asked).toEqual([username]);
  expect((await relate("block")).blocked).toEqual([username]);
  await ok(bob.post("me/delete", { username: typed, currentPassword: PASSWORD }));
});

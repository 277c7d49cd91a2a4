import { expect, onTestFinished, test, vi } from "vitest";
import { loginKey, nameIn, tidyUsername, usernameKey } from "@/lib/service/accounts/names";
import { networkOf } from "@/lib/service/accounts/networks";
import { passwordMatches } from "@/lib/service/accounts/passwords";

test.each([
  " Zoë_1\t\n",
  "\u200bZoë\u00ad_1\u202c\u00a0",
  "@zoë_1",
  "＠ＺＯË＿１",
  '"@Zoë_1",',
  "“Zoë_1”",
  "„Zoë_1“",
  "« Zoë_1 »",
  "`Zoë_1`",
  "Zo%C3%AB_1",
  "/u/Zoë_1",
  "games.example/u/Zoë_1/",
  "192.168.1.2:3000/u/zo%c3%ab_1?from=/u/other&spoilt=%E0#top",
  "<https://games.example/u/Zo%C3%AB_1>.",
  "[Zoë](https://games.example/u/@Zo%C3%AB_1)",
  "https://mail.example/redirect?to=https%3A%2F%2Fgames.example%2Fu%2FZoë_1",
  "https://games.example/api/v1/users/Zoë_1",
])("%j names Zoë_1", (typed) => {
  expect(usernameKey(typed)).toBe("zoë_1");
});

test.each([" Ann@Example.test ", "mailto:ann@example.test", '"Ann B." <ann@example.test>,'])(
  "%j is the address ann@example.test",
  (typed) => expect(loginKey(typed)).toBe("ann@example.test"),
);

test("text that is too long for a name is not normalised, which could take a second", async () => {
  const accents = `a${"\u0301\u0316".repeat(16_000)}`;
  const normalize = vi.spyOn(String.prototype, "normalize");
  onTestFinished(() => normalize.mockRestore());
  for (const tidy of [tidyUsername, usernameKey, loginKey]) tidy(accents);
  expect(await passwordMatches(accents, null, "someone")).toBe(false);
  expect(normalize).not.toHaveBeenCalled();
});

test.each(["-ann-", "_ann_", "users", "u-u", "玩家", "ʻokina"])(
  "the name %s loses nothing, bare or in a link",
  (name) => expect([nameIn(name), nameIn(`games.example/u/${name}/`)]).toEqual([name, name]),
);

test.each([
  ["2001:db8:1:2::1", "2001:DB8:1:2:ffff:ffff:ffff:ffff"],
  ["2001:db8:1:2::1", "[2001:db8:1:2::2]:51000"],
  ["192.0.2.1", "::ffff:192.0.2.1"],
  ["192.0.2.1", "::ffff:c000:201"],
  ["192.0.2.1", "192.0.2.1:51000"],
])("%s and %s are one address", (one, other) => expect(networkOf(one)).toBe(networkOf(other)));

test.each([
  ["2001:db8:1:2::1", "2001:db8:1:3::1"],
  ["::ffff:192.0.2.1", "::ffff:192.0.2.2"],
  ["unknown", "192.0.2.1"],
])("%s and %s are two", (one, other) => expect(networkOf(one)).not.toBe(networkOf(other)));

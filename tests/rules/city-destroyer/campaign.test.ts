import { expect, test } from "vitest";
import { CAMPAIGN_LENGTH } from "@/lib/games/city-destroyer/rules/campaign";
import { CAMPAIGN_CITIES } from "@/lib/games/city-destroyer/rules/campaign-cities";
import { drawnCity } from "@/lib/games/city-destroyer/rules/city";

const drawings = CAMPAIGN_CITIES.map(({ city }) => city);

test("every level has a city of its own", () => {
  expect(drawings).toHaveLength(CAMPAIGN_LENGTH);
  expect(new Set(drawings.map(String)).size).toBe(CAMPAIGN_LENGTH);
});

test("every city is a rectangle of at most 7 by 7", () => {
  for (const rows of drawings) {
    expect(rows.length).toBeLessThanOrEqual(7);
    expect(rows[0].length).toBeLessThanOrEqual(7);
    for (const row of rows) expect(row).toMatch(new RegExp(`^[.123]{${rows[0].length}}$`));
  }
});

test("no city is smaller than the one before, and each takes more hits", () => {
  const lots = drawings.map((rows) => drawnCity(rows).flat());
  const hits = lots.map((each) => each.reduce((sum, lot) => sum + lot));
  for (let index = 1; index < lots.length; index++) {
    expect(lots[index].length, `level ${index + 1}`).toBeGreaterThanOrEqual(lots[index - 1].length);
    expect(hits[index], `level ${index + 1}`).toBeGreaterThan(hits[index - 1]);
  }
});

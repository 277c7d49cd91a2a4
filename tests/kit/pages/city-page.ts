// Reading and playing City Destroyer's table the way a person does.
import { expect } from "@playwright/test";
import { lotName } from "../../../lib/games/city-destroyer/rules/city";
import { button } from "./table-page";

export const lot = (page, cell) => page.locator(`[data-lot="${lotName(cell)}"]`);

export function drawnHits(page) {
  return page
    .locator("[data-lot]")
    .evaluateAll((lots) => lots.map(({ dataset }) => Number(dataset.hits)));
}

export function expectCity(page, city) {
  return expect.poll(() => drawnHits(page)).toEqual(city.flat());
}

export async function strikeAt(page, cell) {
  await lot(page, cell).click();
  await button(page, "Strike").click();
}

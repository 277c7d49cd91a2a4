import { parse, TYPE } from "@formatjs/icu-messageformat-parser";
import { describe, expect, test } from "vitest";
import { catalogueFor } from "@/lib/service/texts/catalogue";
import { localeOf, LOCALES } from "@/lib/platform/i18n/locales";

const messages = catalogueFor("en");

const entriesOf = (tree, prefix = "") =>
  Object.entries(tree).flatMap(([key, inner]) =>
    typeof inner === "string" ? [[prefix + key, inner]] : entriesOf(inner, `${prefix}${key}.`),
  );

/** What a message asks of its caller. Plural forms such as `one` are each language's own affair. */
function demandsOf(elements) {
  return elements.flatMap(({ type, value, style, options = {}, children = [] }) => {
    if (type === TYPE.literal || type === TYPE.pound) return [];
    const branches = Object.keys(options).filter((name) => type === TYPE.select || name[0] === "=");
    const format = JSON.stringify(style?.tokens ?? style) ?? "";
    return [
      `${TYPE[type]} ${value} ${format} ${branches.sort()}`,
      ...[children, ...Object.values(options).map((option) => option.value)].flatMap(demandsOf),
    ];
  });
}

const shapeOf = (text) => [...new Set(demandsOf(parse(text)))].sort();
const shapesOf = (tree) =>
  Object.fromEntries(entriesOf(tree).map(([key, text]) => [key, shapeOf(text)]));

describe.each(LOCALES.slice(1))("the catalogue %s", (locale) => {
  const entries = entriesOf(catalogueFor(locale));

  test("has the keys of the English one, in their order", () => {
    expect(entries.map(([key]) => key)).toEqual(entriesOf(messages).map(([key]) => key));
  });

  test("has its arguments, tags and branches in every message", () => {
    expect(shapesOf(catalogueFor(locale))).toEqual(shapesOf(messages));
  });

  test("leaves no message empty, and no sentence in English", () => {
    const english = new Map(entriesOf(messages));
    const isSentence = (text) => /[a-z]+ [a-z]+ [a-z]+ [a-z]+/.test(text);
    const undone = entries.filter(
      ([key, text]) => !text || (text === english.get(key) && isSentence(text)),
    );
    expect(undone).toEqual([]);
  });
});

test.each([
  ["{name} won", "{nombre} gana"],
  ["<b>Go</b>", "<i>Los</i>"],
  ["{n, number}", "{n, number, percent}"],
  ["{n, plural, =0 {} other {#}}", "{n, plural, other {#}}"],
  ["{a, select, row {x} other {y}}", "{a, select, fila {x} other {y}}"],
  ["{a, select, row {{b}} other {y}}", "{a, select, row {x} other {y}}"],
])("%s and %s count as out of step", (one, other) => {
  expect(shapeOf(one)).not.toEqual(shapeOf(other));
});

test.each([
  [{}, "en"],
  [{ "Accept-Language": "*" }, "en"],
  [{ "Accept-Language": "de-AT" }, "de"],
  [{ "Accept-Language": "es-419,es;q=0.9,en;q=0.8" }, "es"],
  [{ "Accept-Language": "fr, en;q=0.2, de;q=0.7" }, "de"],
  [{ "Accept-Language": "de;q=0, fr" }, "en"],
  [{ "Accept-Language": ";;q=,--" }, "en"],
  [{ "Accept-Language": "de", Cookie: "theme=dark; locale=es" }, "es"],
  [{ "Accept-Language": "de", Cookie: "locale=constructor; my-locale=es" }, "de"],
])("a request with %j is answered in %s", (headers, locale) => {
  expect(localeOf(new Headers(headers))).toBe(locale);
});

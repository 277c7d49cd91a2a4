// A page sends the browser only the sections of the catalogue that `withMessages` lists. These tests
// work out from the source which sections its client components can ask for, however rarely.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import ts from "typescript";
import { expect, test } from "vitest";
import { messages } from "@/lib/platform/i18n/catalogue";
import { ROOT } from "../kit/site";

const KINDS = readdirSync(path.join(ROOT, "lib/games")).filter((name) => name in messages);
const ROUTE_FILES = readdirSync(path.join(ROOT, "app"), { recursive: true })
  .filter((file) => /^(page|layout|error|not-found)\.tsx$/.test(path.basename(file)))
  .map((file) => path.join(ROOT, "app", file));

const keysOf = (tree) =>
  Object.entries(tree).flatMap(([key, inner]) =>
    typeof inner === "string" ? [key] : keysOf(inner).map((rest) => `${key}.${rest}`),
  );
const KEYS = keysOf(messages);

const textOf = (file) => readFileSync(file, "utf8");
const quotedIn = (text) => Array.from(text.matchAll(/"([^"]*)"/g), ([, inside]) => inside);
const ALWAYS_SENT = quotedIn(
  textOf(path.join(ROOT, "app/layout.tsx")).match(/pickSections\(.*?(\[.*?\])/s)[1],
);

function sectionOf(key) {
  const [first, second] = key.split(".");
  return KINDS.includes(first) ? `${first}.${second}` : first;
}

function resolve(from, name) {
  if (!/^(\.|@\/)/.test(name)) return undefined;
  const base = name.startsWith("@/") ? path.join(ROOT, name.slice(2)) : path.join(from, "..", name);
  return [`${base}.ts`, `${base}.tsx`, path.join(base, "index.ts")].find(existsSync);
}

/** Each string in a file as a pattern, in which a template's gaps stand for anything. */
function patternsIn(file) {
  const patterns = [];
  const literally = ({ text }) => text.replace(/[^\w-]/g, "\\$&");
  (function visit(node) {
    if (ts.isStringLiteralLike(node)) patterns.push(literally(node));
    if (ts.isTemplateExpression(node)) {
      const parts = [node.head, ...node.templateSpans.map(({ literal }) => literal)];
      if (parts.some(({ text }) => /\w\.|\.\w/.test(text)))
        patterns.push(parts.map(literally).join(".+"));
    }
    ts.forEachChild(node, visit);
  })(ts.createSourceFile(file, textOf(file), ts.ScriptTarget.Latest));
  return patterns;
}

function once(compute) {
  const known = new Map();
  return (file) => known.get(file) ?? known.set(file, compute(file)).get(file);
}

/** A namespace within a section needs that section. Above that, the file's strings tell. */
const sectionsUsedBy = once((file) => {
  const text = textOf(file);
  const namespaces = [
    ...Array.from(text.matchAll(/useTranslations\((?:"(.*?)")?\)/g), ([, name = ""]) => name),
    // These are the types of a translator that is handed in.
    ...(/\bSay\b|\bVoice\b/.test(text) ? [""] : []),
    ...(/\bTranslate\b/.test(text) ? KINDS.filter((kind) => file.includes(kind + path.sep)) : []),
  ];
  return [...new Set(namespaces)].flatMap((namespace) => {
    if (namespace && !KINDS.includes(namespace)) return [sectionOf(namespace)];
    const prefix = namespace && `${namespace}\\.`;
    const named = new RegExp(`^${prefix}(${patternsIn(file).join("|")})$`);
    return KEYS.filter((key) => named.test(key)).map(sectionOf);
  });
});

/** What a file imports, by name. A screen that is loaded on demand counts as its own file. */
const importsOf = once((file) => {
  const text = textOf(file);
  const named = [...text.matchAll(/^(?:import|export) (?!type )([^;=]*?) from "(.*?)"/gms)];
  const onDemand = [...text.matchAll(/()import\("(.*?)"\)/g)];
  return [...named, ...onDemand].flatMap(([, names, source]) => {
    const target = resolve(file, source);
    if (!target) return [];
    return (names.match(/\w+/g) ?? [""]).map((name) => {
      const screen = new RegExp(`const ${name} = dynamic\\(\\(\\) =>\\s*import\\("(.*?)"`);
      const behind = textOf(target).match(screen)?.[1];
      return { name, file: behind ? resolve(target, behind) : target };
    });
  });
});

/** The sections in a list's source, and in the constants that it names. */
function sectionsIn(file, source) {
  const ofConstants = (source.match(/\b\w+_SECTIONS\b/g) ?? []).flatMap((name) => {
    const home = importsOf(file).find((imported) => imported.name === name)?.file ?? file;
    return sectionsIn(home, textOf(home).match(new RegExp(`const ${name}\\b.*? = (.*?);`, "s"))[1]);
  });
  return [...new Set([...quotedIn(source), ...ofConstants])];
}

const wrappersIn = once((file) =>
  Array.from(textOf(file).matchAll(/withMessages\(\s*(\w+),(.*?)\)/gs), ([, name, list]) => ({
    name,
    listed: sectionsIn(file, list),
    wraps: importsOf(file).find((imported) => imported.name === name)?.file ?? file,
  })),
);

const isClientEntry = once((file) => textOf(file).startsWith('"use client"'));

/** The sections that the client components under `start` use, short of other `withMessages`. */
function sectionsNeededBy(start) {
  const needed = new Set();
  const seen = new Set();
  (function visit(file, fromClient) {
    const inClient = fromClient || isClientEntry(file);
    if (seen.has(`${inClient} ${file}`)) return;
    seen.add(`${inClient} ${file}`);
    if (inClient) for (const section of sectionsUsedBy(file)) needed.add(section);
    for (const imported of importsOf(file)) {
      if (!wrappersIn(file).some(({ name }) => name === imported.name))
        visit(imported.file, inClient);
    }
  })(start, false);
  // The words about a record serve every game, but a page opens only those that it can draw.
  const drawn = [...seen].flatMap((file) => file.match(/_games.([\w-]+)./)?.[1] ?? []);
  const isForeign = ([kind]) => KINDS.includes(kind) && !drawn.includes(kind);
  return [...needed]
    .filter((section) => !ALWAYS_SENT.includes(section) && !isForeign(section.split(".")))
    .sort();
}

const GAME_FILES = KINDS.map((kind) => path.join(ROOT, "app/_games", kind, "index.ts"));
const CASES = [...ROUTE_FILES, ...GAME_FILES].flatMap((file) => {
  const wrappers = wrappersIn(file);
  const isWrapped = wrappers.some(({ wraps }) => wraps === file);
  return [...wrappers, ...(isWrapped ? [] : [{ name: "the file", listed: [], wraps: file }])].map(
    (wrapper) => ({ ...wrapper, place: path.relative(ROOT, file) }),
  );
});

test.each(CASES)("$place: $name sends the messages that it needs, and no others", (wrapper) => {
  expect(wrapper.listed.toSorted()).toEqual(sectionsNeededBy(wrapper.wraps));
});

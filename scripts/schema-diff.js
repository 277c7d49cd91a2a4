// Prisma's schema engine as WebAssembly: unlike the native one, it needs no download.
import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import * as bindings from "@prisma/schema-engine-wasm/schema_engine_bg";

const DRIVER = { provider: "postgres", adapterName: "none" };

/** Comparing two schemas needs no database, but the engine insists on greeting one first. */
const NO_DATABASE = {
  ...DRIVER,
  errorRegistry: { consumeError() {} },
  connectToShadowDb() {},
  connect: answering({
    ...DRIVER,
    queryRaw: answering({ columnNames: [], columnTypes: [], rows: [] }),
    executeRaw: answering(0),
    executeScript: answering(undefined),
    startTransaction: answering(undefined),
    dispose: answering(undefined),
  }),
};

/**
 * @param {unknown} value
 * @returns {() => Promise<{ ok: true, value: unknown }>}
 */
function answering(value) {
  return async () => ({ ok: true, value });
}

/** @returns {string} The site's schema and the games', as one. */
export function readSchema() {
  const folder = new URL("../prisma/", import.meta.url);
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((file) => file.endsWith(".prisma"))
    .map((file) => readFileSync(new URL(file, folder), "utf8"))
    .join("\n");
}

/**
 * The SQL that turns one Prisma schema into another.
 * @param {string | null} from Null for an empty database.
 * @param {string} to
 * @returns {Promise<string>}
 */
export async function schemaDiff(from, to) {
  const engine = await loadEngine(to);
  const { stdout } = await engine.diff({
    from: from === null ? { tag: "empty" } : schemaTarget(from),
    to: schemaTarget(to),
    script: true,
    exitCode: null,
    filters: { externalTables: [], externalEnums: [] },
  });
  // The schema always exists, and asking for it again needs a privilege that hosts may not grant.
  return (stdout ?? "").replace(/^-- CreateSchema\n.*\n\n/, "");
}

/**
 * @param {string} content
 * @returns {import("@prisma/schema-engine-wasm").DiffTarget}
 */
function schemaTarget(content) {
  return { tag: "schemaDatamodel", files: [{ path: "schema.prisma", content }] };
}

/**
 * @param {string} schema
 * @returns {Promise<import("@prisma/schema-engine-wasm").SchemaEngine>}
 */
async function loadEngine(schema) {
  const entry = createRequire(import.meta.url).resolve("@prisma/schema-engine-wasm");
  const bytes = readFileSync(path.join(path.dirname(entry), "schema_engine_bg.wasm"));
  const glue = /** @type {WebAssembly.ModuleImports} */ (/** @type {unknown} */ (bindings));
  const { instance } = await WebAssembly.instantiate(bytes, { "./schema_engine_bg.js": glue });
  /** @type {Function} */ (glue.__wbg_set_wasm)(instance.exports);
  /** @type {Function} */ (instance.exports.__wbindgen_start)();
  return bindings.SchemaEngine.new(
    { datamodels: [["schema.prisma", schema]] },
    () => {},
    NO_DATABASE,
  );
}

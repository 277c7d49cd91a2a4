// `npm run bench` runs every benchmark, and `npm run bench -- NAME` runs one.
import { build, install, installPeer, runNode } from "./prepare.js";
import { POSTGRES_INSTALL, startThrowawayPostgres } from "./test-postgres.js";

// Leaving through `exit` lets the throwaway database be removed.
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => process.exit(1));

install();
installPeer();
build();
const postgres = await startThrowawayPostgres();
if (!postgres) console.log(`The hosting benchmarks need a PostgreSQL server: ${POSTGRES_INSTALL}`);

const passed = runNode(
  "node_modules/tsx/dist/cli.mjs",
  ["tests/bench/run.ts", ...process.argv.slice(2)],
  { TEST_DATABASE_URL: postgres ?? "" },
);
process.exit(passed ? 0 : 1);

// npm's `prepare` script. It fills `dist` with the built site and the launcher.
import { cpSync, rmSync } from "node:fs";
import path from "node:path";
import { build, bundleLauncher, BUNDLES, install, ROOT } from "./prepare.js";

/** Next copies the builder's `.env` along, and an image library that is native and never called. */
const LEFT_OUT = /^(\.env.*|server\.js|node_modules[\\/](sharp|@img))$/;

// npm also runs this after installing a checkout's own packages, and for `npx` in a checkout. It
// names a plain folder as the source only when making a package: for `npm pack`, or from a git URL.
if (path.isAbsolute(process.env.npm_package_resolved ?? "")) {
  install();
  build();
  const dist = path.join(ROOT, "dist");
  const standalone = path.join(ROOT, ".next", "standalone");
  rmSync(dist, { recursive: true, force: true });
  cpSync(standalone, dist, {
    recursive: true,
    // npm drops symbolic links.
    dereference: true,
    filter: (file) => !LEFT_OUT.test(path.relative(standalone, file)),
  });
  for (const folder of [".next/static", "public", "prisma/migrations"]) {
    cpSync(path.join(ROOT, folder), path.join(dist, folder), { recursive: true });
  }
  const bundles = bundleLauncher();
  for (const name of Object.keys(BUNDLES)) cpSync(path.join(bundles, name), path.join(dist, name));
}

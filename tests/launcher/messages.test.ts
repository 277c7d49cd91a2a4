import { once } from "node:events";
import { rm, writeFile } from "node:fs/promises";
import { connect, createServer } from "node:net";
import path from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { runLauncher, SECRET, temporaryFolder } from "../kit/site";

let folder, occupant, connection;

beforeAll(async () => {
  folder = await temporaryFolder();
  await writeFile(path.join(folder, "file"), "");
  occupant = createServer((socket) => socket.on("error", () => {})).listen(0, "127.0.0.1");
  await once(occupant, "listening");
  // The near end of a connection has a port that nobody listens on, and that stays that way.
  connection = connect(occupant.address().port, "127.0.0.1");
  await once(connection, "connect");
});
afterAll(async () => {
  connection.destroy();
  occupant.close();
  await rm(folder, { recursive: true, force: true });
});

const away = () => `postgresql://someone:hunter22@127.0.0.1:${connection.localPort}/games`;

test.each([
  ["a port in use", () => ({ PORT: String(occupant.address().port) }), /is in use.*PORT/],
  ["a PORT that is no number", () => ({ PORT: "http" }), /PORT must be a number/],
  ["a PORT that is too high", () => ({ PORT: "65536" }), /PORT must be a number/],
  ["a DATA_DIR that is a file", () => ({ DATA_DIR: path.join(folder, "file") }), /Set DATA_DIR/],
  [
    "DATABASE_URL without a secret",
    () => ({ DATABASE_URL: away() }),
    /NEXTAUTH_SECRET must be set/,
  ],
  [
    "a DATABASE_URL of another kind",
    () => ({ DATABASE_URL: "file:games.db", NEXTAUTH_SECRET: SECRET }),
    /DATABASE_URL must look like postgresql:/,
  ],
  [
    "a database that does not answer",
    () => ({ DATABASE_URL: away(), NEXTAUTH_SECRET: SECRET }),
    /ECONNREFUSED[^]*Check DATABASE_URL/,
  ],
  [
    "a NEXTAUTH_URL without its scheme",
    () => ({ DATABASE_URL: away(), NEXTAUTH_SECRET: SECRET, NEXTAUTH_URL: "games.test" }),
    /NEXTAUTH_URL must be an address/,
  ],
  [
    "half a pair of push keys",
    () => ({ DATABASE_URL: away(), NEXTAUTH_SECRET: SECRET, VAPID_PUBLIC_KEY: "half" }),
    /VAPID_PRIVATE_KEY and VAPID_PUBLIC_KEY must/,
  ],
  ["an unknown flag", () => ({}), /--wan[^]*npm start -- --lan/, ["--wan"]],
])(
  "%s stops the launcher with a message that names the fix",
  async (_, env, message, args = []) => {
    const launcher = runLauncher({ DATA_DIR: folder, ...env() }, args);
    const address = await launcher.ready;
    expect([address, await launcher.stop()]).toEqual([null, 1]);
    expect(launcher.output()).toMatch(message);
    expect(launcher.output(), "no stack trace, and no password").not.toMatch(/^\s+at |hunter22/m);
  },
);

// Two processes on one embedded database silently lose writes. Each launcher therefore listens on a
// socket of its own, leaves that address in the folder, and only then calls every other address
// there. The system closes a dead process's socket, so no process id or time-out has to be trusted.
import { randomBytes, randomInt } from "node:crypto";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { mkdir, readdir, readFile, rename, rm, writeFile } from "node:fs/promises";
import { connect, createServer, type Server, type Socket } from "node:net";
import path from "node:path";
import { setTimeout } from "node:timers/promises";
import { ConfigError } from "../../platform/config";
import { fitsSocket, HAS_UNIX_SOCKETS, privateFolder } from "./local-socket";

const CLAIM = ".claim";
const ATTEMPTS = 5;

type Release = () => Promise<void>;

/** `onCaller` gets each connection to the lock's socket. */
export async function lockFolder(
  folder: string,
  onCaller: (socket: Socket) => void = (socket) => socket.destroy(),
): Promise<Release> {
  const locks = path.join(folder, "locks");
  await mkdir(locks, { recursive: true, mode: 0o700 });
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const name = randomBytes(6).toString("hex");
    const release = await claim(locks, name, onCaller);
    if (!(await liveClaim(locks, name))) return release;
    await release();
    // Launchers that start together see each other and both step back; a random wait parts them.
    await setTimeout(randomInt(20, 200));
  }
  throw new ConfigError(
    `Force Up is already running on the data in ${folder}. ` +
      "Stop it first, or set DATA_DIR or --data-dir to another folder.",
  );
}

/** The address of the process that holds a folder, if one does. */
export async function ownerOfFolder(folder: string): Promise<string | null> {
  const locks = path.join(folder, "locks");
  return existsSync(locks) ? liveClaim(locks, null) : null;
}

async function claim(
  locks: string,
  name: string,
  onCaller: (socket: Socket) => void,
): Promise<Release> {
  const { server, spareFolder } = await listenNear(locks, name);
  server.on("connection", onCaller);
  const file = path.join(locks, name + CLAIM);
  // Renamed into place, so that a rival never reads half an address.
  await writeFile(`${file}.new`, String(server.address()));
  await rename(`${file}.new`, file);
  return async () => {
    await rm(file, { force: true });
    server.close();
    if (spareFolder) await rm(spareFolder, { recursive: true, force: true });
  };
}

/** Beside the data where possible, since another container would not share a temporary folder. */
async function listenNear(
  locks: string,
  name: string,
): Promise<{ server: Server; spareFolder?: string }> {
  if (!HAS_UNIX_SOCKETS) return { server: await listen(`\\\\.\\pipe\\force-up-${name}`) };
  const beside = path.join(locks, name);
  const server = fitsSocket(beside) && (await listen(beside).catch(() => null));
  if (server) return { server };
  const spareFolder = await privateFolder();
  return { server: await listen(path.join(spareFolder, name)), spareFolder };
}

async function listen(address: string): Promise<Server> {
  const server = createServer().listen(address);
  await once(server, "listening");
  return server.unref();
}

/** The address of a claim, other than `own`, whose process is alive. Dead ones are cleared away. */
async function liveClaim(locks: string, own: string | null): Promise<string | null> {
  const claims = (await readdir(locks)).filter((file) => file.endsWith(CLAIM));
  for (const name of claims.map((file) => path.basename(file, CLAIM))) {
    if (name === own) continue;
    const socket = path.join(locks, name);
    const address = await readFile(socket + CLAIM, "utf8").catch(() => "");
    if (address && (await answers(address))) return address;
    await Promise.all([rm(socket + CLAIM, { force: true }), rm(socket, { force: true })]);
  }
  return null;
}

function answers(address: string): Promise<boolean> {
  return new Promise((resolve) => {
    const socket = connect({ path: address }, () => {
      socket.destroy();
      resolve(true);
    });
    socket.on("error", ({ code }: NodeJS.ErrnoException) =>
      resolve(code !== "ECONNREFUSED" && code !== "ENOENT"),
    );
  });
}

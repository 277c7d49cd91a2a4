// Writes down what each fsync makes safe: a file's contents, or a folder's names. The disk after a
// power cut is then a beginning of that journal and nothing else. Plain JavaScript, since it also
// runs in the database's thread.
import { Buffer } from "node:buffer";
import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import path from "node:path";
import { deserialize, serialize } from "node:v8";

/** PostgreSQL's two template databases are most of the files, and the site never opens them. */
const TEMPLATES = /base[\\/][14]$/;

const journalIn = (notes) => path.join(notes, "journal");
const faultIn = (notes) => path.join(notes, "fault");

/** Takes the place of fsync on this thread. `notes` is a folder on the same disk as the data. */
export function recordSyncs(notes) {
  const real = { ...fs, open: fs.promises.open };
  const journal = real.openSync(journalIn(notes), "a");
  const pathOf = new Map();
  /** By inode, the writes since its last sync. A file that is not listed is recorded whole. */
  const unsynced = new Map();

  /** A second link keeps the system from giving a deleted file's inode to a new one. */
  function inodeOf(file) {
    const stats = real.lstatSync(file);
    const pin = path.join(notes, String(stats.ino));
    if (stats.isFile() && !real.existsSync(pin)) real.linkSync(file, pin);
    return stats.ino;
  }

  function synced(file) {
    const inode = inodeOf(file);
    const entry = { file, inode };
    if (real.statSync(file).isDirectory()) {
      entry.names = real
        .readdirSync(file, { withFileTypes: true })
        .map((inside) => [
          inside.name,
          inodeOf(path.join(file, inside.name)),
          inside.isDirectory(),
        ]);
    } else {
      entry.writes = unsynced.get(inode);
      if (!entry.writes) entry.contents = real.readFileSync(file);
      unsynced.set(inode, []);
    }
    const bytes = serialize(entry);
    real.writeSync(
      journal,
      Buffer.concat([Buffer.from(Uint32Array.of(bytes.length).buffer), bytes]),
    );
  }

  fs.openSync = (file, ...rest) => {
    const fd = real.openSync(file, ...rest);
    pathOf.set(fd, file);
    return fd;
  };
  fs.writeSync = (fd, ...rest) => {
    const length = real.writeSync(fd, ...rest);
    const [bytes, offset, , position] = rest;
    const writes = unsynced.get(real.fstatSync(fd).ino);
    writes?.push([position, Buffer.from(bytes.subarray(offset, offset + length))]);
    return length;
  };
  fs.truncateSync = (file, size) => {
    real.truncateSync(file, size);
    unsynced.delete(real.statSync(file).ino);
  };
  fs.ftruncateSync = (fd, size) => {
    real.ftruncateSync(fd, size);
    unsynced.delete(real.fstatSync(fd).ino);
  };
  fs.fsyncSync = (fd) => {
    if (!real.existsSync(faultIn(notes))) return synced(pathOf.get(fd));
    real.unlinkSync(faultIn(notes));
    throw Object.assign(new Error("The disk failed."), { code: "EIO" });
  };
  fs.promises.open = async (file, ...rest) =>
    Object.assign(await real.open(file, ...rest), { sync: async () => synced(file) });
  syncBuiltinESMExports();
}

/** Makes the database's next fsync fail. */
export function failNextSync(notes) {
  fs.writeFileSync(faultIn(notes), "");
}

/** The present moment, as the journal's length. */
export function momentOf(notes) {
  return fs.statSync(journalIn(notes)).size;
}

/** Every sync, each with the moment at which it was over. */
export function readSyncs(notes) {
  const journal = fs.readFileSync(journalIn(notes));
  const syncs = [];
  for (let moment = 0; moment < journal.length;) {
    const start = moment + 4;
    moment = start + journal.readUInt32LE(moment);
    syncs.push({ ...deserialize(journal.subarray(start, moment)), moment });
  }
  return syncs;
}

/** Fills `target` with what `syncs` have made safe of the folder `root`. */
export function restoreSynced(syncs, root, target) {
  const byInode = new Map();
  for (const sync of syncs) {
    if (sync.writes) byInode.get(sync.inode).writes.push(...sync.writes);
    else byInode.set(sync.inode, { ...sync, writes: [] });
  }
  function fill(inode, folder) {
    fs.mkdirSync(folder);
    if (TEMPLATES.test(folder)) return;
    for (const [name, inside, isFolder] of byInode.get(inode)?.names ?? []) {
      (isFolder ? fill : write)(inside, path.join(folder, name));
    }
  }
  function write(inode, file) {
    const { contents = Buffer.alloc(0), writes = [] } = byInode.get(inode) ?? {};
    const fd = fs.openSync(file, "w");
    for (const [position, bytes] of [[0, contents], ...writes]) {
      fs.writevSync(fd, [bytes], position);
    }
    fs.closeSync(fd);
  }
  fill(fs.statSync(root).ino, target);
}

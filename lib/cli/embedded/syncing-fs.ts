import fs from "node:fs";
import type { PGlite } from "@electric-sql/pglite";
import { NodeFS } from "@electric-sql/pglite/nodefs";
import { SYNCS_FOLDERS, unlessUnsupported } from "../../platform/durable-files";

// The parts of Emscripten's file system that its types leave out.
interface FileNode {
  mode: number;
  parent: FileNode;
}
interface NodeFileSystem {
  node_ops: { mknod(folder: FileNode, ...details: unknown[]): FileNode };
  stream_ops: { fsync?(stream: { nfd: number; node: FileNode }): number };
  realPath(node: FileNode): string;
  tryFSOperation(operation: () => void): void;
}

/** PGlite's `BaseFilesystem` has no place for fsync, so its Node file system gets one added. */
export class SyncingFS extends NodeFS {
  override init(...[db, options]: Parameters<NodeFS["init"]>): ReturnType<NodeFS["init"]> {
    return super.init(db, { ...options, preRun: [...(options.preRun ?? []), addFsync] });
  }
}

function addFsync(module: PGlite["Module"]): void {
  const files = module.NODEFS as unknown as NodeFileSystem;
  // PostgreSQL takes a new table's name to be safe once its file is synced. Not every file system
  // promises that, so its folder is synced too.
  const withNewNames = new Set<FileNode>();
  const { mknod } = files.node_ops;
  files.node_ops.mknod = (folder, ...details) => {
    withNewNames.add(folder);
    return mknod(folder, ...details);
  };

  function syncFolder(folder: FileNode): void {
    if (!SYNCS_FOLDERS) return;
    const fd = fs.openSync(files.realPath(folder), "r");
    try {
      fs.fsyncSync(fd);
    } catch (error) {
      unlessUnsupported(error);
    } finally {
      fs.closeSync(fd);
    }
    withNewNames.delete(folder);
  }

  files.stream_ops.fsync = ({ nfd, node }) => {
    files.tryFSOperation(() => {
      if (module.FS.isDir(node.mode)) return syncFolder(node);
      fs.fsyncSync(nfd);
      if (withNewNames.has(node.parent)) syncFolder(node.parent);
    });
    return 0;
  };
}

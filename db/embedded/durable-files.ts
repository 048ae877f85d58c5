import fs from "node:fs";
import { PGlite } from "@electric-sql/pglite";
import { NodeFS } from "@electric-sql/pglite/nodefs";
import { canSync } from "./sync-folder";

/** Emscripten's number for an I/O error, on which Postgres stops rather than carry on unsynced. */
const EIO = 29;

/** PGlite's defaults, without the flag that turns syncing off. Its fdatasync does nothing. */
export const DURABLE_START_PARAMS = [
  ...PGlite.defaultStartParams.filter((param) => param !== "-F"),
  ...["fsync=on", "wal_sync_method=fsync"].flatMap((setting) => ["-c", setting]),
];

/** PGlite's Node file system, with the fsync that it lacks. */
export class DurableFiles extends NodeFS {
  override async init(...given: Parameters<NodeFS["init"]>): ReturnType<NodeFS["init"]> {
    const { emscriptenOpts } = await super.init(...given);
    emscriptenOpts.preRun?.push((module) => {
      Object.assign(Reflect.get(module.NODEFS, "stream_ops"), { fsync });
    });
    return { emscriptenOpts };
  }
}

function fsync({ nfd }: { readonly nfd?: number }): number {
  try {
    if (nfd !== undefined && canSync(fs.fstatSync(nfd))) fs.fsyncSync(nfd);
    return 0;
  } catch {
    return EIO;
  }
}

// The thread that Postgres runs in. It speaks Postgres's own protocol, one connection at a time.
import { type MessagePort, parentPort, workerData } from "node:worker_threads";
import { PGlite, protocol } from "@electric-sql/pglite";
import { DURABLE_START_PARAMS, DurableFiles } from "./durable-files";

export interface ThreadData {
  readonly folder: string;
}

/** A new connection, or the order to close the database. */
export type ToThread = MessagePort | "close";
export type FromThread = "ready" | { readonly complaint: string };

const SETTINGS = [
  "default_statistics_target=10",
  // The system's file cache does the rest.
  "shared_buffers=16MB",
  "min_wal_size=32MB",
  "max_wal_size=64MB",
  "datestyle=ISO",
  "log_min_messages=fatal",
];

/** AuthenticationOk, then ReadyForQuery. */
const WELCOME = Buffer.from("R\0\0\0\x08\0\0\0\0Z\0\0\0\x05I", "latin1");
/** The status with which PGlite leaves Postgres's loop after an ordinary SQL error. */
const QUERY_FAILED = 100;

function tell(message: FromThread): void {
  parentPort?.postMessage(message);
}

/** PGlite swallows Postgres's death and calls it again for ever. Here it ends the thread. */
function dieWithPostgres({ Module }: PGlite): void {
  const step = Module._PostgresMainLoopOnce;
  Module._PostgresMainLoopOnce = () => {
    try {
      step();
    } catch (error) {
      if (Reflect.get(Object(error), "status") === QUERY_FAILED) throw error;
      process.exit(1);
    }
  };
}

/** Kept between replies, since garbage outside the heap is collected late. */
let gathered = new Uint8Array(2 ** 20);

async function exchange(postgres: PGlite, request: Uint8Array): Promise<Uint8Array<ArrayBuffer>> {
  let length = 0;
  const onRawData = (part: Uint8Array): void => {
    if (length + part.length > gathered.length) {
      const larger = new Uint8Array(2 * (length + part.length));
      larger.set(gathered);
      gathered = larger;
    }
    gathered.set(part, length);
    length += part.length;
  };
  await postgres.execProtocolRawStream(request, { syncToFs: false, onRawData });
  return gathered.slice(0, length);
}

function serve(postgres: PGlite, port: MessagePort): void {
  port.on("message", async (request: Uint8Array) => {
    // Only a connection's first message has no letter in front.
    if (request[0] === 0) {
      await exchange(postgres, protocol.serialize.query("rollback; deallocate all"));
      return port.postMessage(WELCOME);
    }
    const reply = await exchange(postgres, request);
    port.postMessage(reply, [reply.buffer]);
  });
}

const { folder }: ThreadData = workerData;
const postgres = await PGlite.create({
  fs: new DurableFiles(folder),
  startParams: [...DURABLE_START_PARAMS, ...SETTINGS.flatMap((setting) => ["-c", setting])],
  onStderr(line) {
    if (/\b(PANIC|FATAL): /.test(line)) tell({ complaint: line });
    return true;
  },
});
dieWithPostgres(postgres);
parentPort?.on("message", (message: ToThread) => {
  if (message === "close") void postgres.close().then(() => process.exit(0));
  else serve(postgres, message);
});
tell("ready");

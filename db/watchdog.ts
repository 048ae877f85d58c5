import { Socket } from "node:net";
import pg from "pg";
import { errorCode } from "./setup-error";

const TICK_MS = 1000;
/** A connection that has owed an answer for this many ticks, without a byte, is asked after. */
const SILENT_TICKS = 3;
const PROBE_MS = 3000;

interface Watched {
  readonly socket: Socket;
  /** The server's process for it. Unknown until its first answer. */
  pid: number | undefined;
  /** How many bytes had been sent when it last had nothing to wait for. */
  answered: number;
  traffic: number;
  silentTicks: number;
}

function silence(): Error {
  return Object.assign(new Error("PostgreSQL does not answer"), { code: "ETIMEDOUT" });
}

/**
 * Ends connections to a frozen PostgreSQL, and those that died without a word. A time limit on
 * queries would end the long ones too, so it asks over a new connection whether they are at work.
 */
export class Watchdog {
  private readonly watched = new Set<Watched>();
  private readonly timer = setInterval(() => void this.tick(), TICK_MS).unref();
  private probing = false;
  private frozen = false;

  constructor(private readonly settings: pg.ClientConfig) {}

  /** For new connections. While the server is frozen they fail at once, so no queue builds up. */
  readonly stream = (): Socket => {
    const socket = new Socket();
    const refuse = (): void => void socket.destroy(silence());
    if (this.frozen) process.nextTick(refuse);
    // One that ends without having heard a byte may have waited in vain.
    else socket.once("close", () => socket.bytesRead === 0 && this.probe([]));
    return socket;
  };

  async watch(client: pg.ClientBase): Promise<void> {
    const socket = client instanceof pg.Client ? client.connection.stream : undefined;
    if (!(socket instanceof Socket)) throw new Error("A connection has no socket");
    const line: Watched = { socket, pid: undefined, answered: 0, traffic: 0, silentTicks: 0 };
    this.watched.add(line);
    socket.once("close", () => this.watched.delete(line));
    client.on("drain", () => (line.answered = socket.bytesWritten));
    // A pooler makes up the number that it gives on connecting.
    line.pid = (await client.query<{ pid: number }>("select pg_backend_pid() as pid")).rows[0]?.pid;
  }

  stop(): void {
    clearInterval(this.timer);
  }

  private async tick(): Promise<void> {
    for (const line of this.watched) {
      const traffic = trafficOf(line);
      const silent = line.socket.bytesWritten > line.answered && traffic === line.traffic;
      line.silentTicks = silent ? line.silentTicks + 1 : 0;
      line.traffic = traffic;
    }
    const silent = [...this.watched].filter(({ silentTicks }) => silentTicks >= SILENT_TICKS);
    if (this.frozen || silent.length > 0) await this.probe(silent);
  }

  private async probe(silent: Watched[]): Promise<void> {
    if (this.probing) return;
    this.probing = true;
    const limits = { connectionTimeoutMillis: PROBE_MS, query_timeout: PROBE_MS };
    const client = new pg.Client({ ...this.settings, ...limits }).on("error", () => undefined);
    try {
      await client.connect();
      await this.endDead(client, silent);
      this.frozen = false;
    } catch (error) {
      // A refusal, by the server or by its machine, is an answer, and its callers get it at once.
      this.frozen = !(error instanceof pg.DatabaseError) && errorCode(error) !== "ECONNREFUSED";
      if (this.frozen) for (const { socket } of this.watched) socket.destroy(silence());
    } finally {
      void client.end();
      this.probing = false;
    }
  }

  private async endDead(client: pg.Client, silent: Watched[]): Promise<void> {
    const { rows } = await client.query<{ pid: number }>(
      "select pid from pg_stat_activity where state = 'active' and wait_event_type is distinct from 'Client'",
    );
    const dead = silent.filter(
      (line) =>
        line.silentTicks > 0 &&
        trafficOf(line) === line.traffic &&
        !rows.some(({ pid }) => pid === line.pid),
    );
    for (const line of silent) line.silentTicks = 0;
    if (dead.length === 0) return;
    // What cut these has most likely cut the idle ones too.
    const idle = [...this.watched].filter(
      ({ socket, answered }) => socket.bytesWritten === answered,
    );
    const ended = [...dead, ...idle];
    for (const { socket } of ended) socket.destroy(silence());
    // The server may never learn of it, and would keep their locks.
    await client.query(
      `select pg_terminate_backend(pid) from pg_stat_activity
       where pid = any($1) and datname = current_database() and state like 'idle in transaction%'`,
      [ended.map(({ pid }) => pid)],
    );
  }
}

function trafficOf({ socket }: Watched): number {
  return socket.bytesRead + socket.bytesWritten - socket.writableLength;
}

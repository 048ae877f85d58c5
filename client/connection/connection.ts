import { createStore, type StoreApi } from "zustand";
import { api } from "@/client/api/client";
import { entryViews } from "@/client/api/entries";
import type { Frame } from "@/rules/core/protocol";
import { applyFrame, viewOfReplica } from "@/rules/core/replica";
import type { MapPoint, Sight, TableSnapshot } from "@/rules/live-protocol";
import type { Send, TableHandle } from "./handle";
import { Outbox, type OutboxOptions } from "./outbox";
import { followReleases } from "./release";
import { fromSnapshot, resumed } from "./snapshot";
import { openSocket, type TableSocket } from "./socket";
import type { TableState } from "./state";

type PingListener = Parameters<TableHandle["onPing"]>[0];

const READ_ONLY = { error: { data: { refusal: { code: "only-watching" } } } };
const PAGE = 100;
const FRAMES_KEPT = 20;

/** One campaign as this page knows it: the store, the socket that feeds it, and the outbox. */
export class Connection implements TableHandle {
  readonly store: StoreApi<TableState>;
  private readonly outbox: Outbox;
  private readonly pingListeners = new Set<PingListener>();
  private socket: TableSocket | undefined;
  private onOrphan: OutboxOptions["onOrphan"] | undefined;
  private frames: Frame[] = [];
  private ownSeq = 0;
  private paging: Promise<void> | undefined;

  constructor(
    readonly access: Sight,
    private readonly first: TableSnapshot,
  ) {
    this.store = createStore<TableState>(() => ({
      ...fromSnapshot(first),
      openedAt: first.seq,
      frame: null,
      echo: null,
      presence: [],
      link: "connecting",
      door: null,
      unsent: 0,
      stalled: false,
    }));
    this.outbox = new Outbox({
      storageKey: `outbox:${access.campaignId}:${first.viewer.seatId}`,
      deliver: async (letter) => {
        const { seq } = await api.table.command.mutate({
          campaignId: access.campaignId,
          ...letter,
        });
        this.ownSeq = seq;
        this.findEcho();
      },
      onChange: (state) => this.store.setState(state),
      onOrphan: (command, outcome) => this.onOrphan?.(command, outcome),
    });
  }

  /** Returns the function that closes it. */
  open(onOrphan: OutboxOptions["onOrphan"]): () => void {
    this.onOrphan = onOrphan;
    const { socket, close } = openSocket(this.access, (state) => this.store.setState(state));
    this.socket = socket;
    const checkRelease = followReleases(this.first.release);
    socket.on("snapshot", (snapshot) => {
      checkRelease(snapshot.release);
      this.takeSnapshot(snapshot);
    });
    socket.on("frame", (frame) => this.takeFrame(frame));
    socket.on("presence", (presence) => this.store.setState({ presence }));
    socket.on("ping", (ping) => this.pingListeners.forEach((listener) => listener(ping)));
    if (!this.readOnly) this.outbox.resume();
    return close;
  }

  get readOnly(): boolean {
    return this.access.as !== undefined || this.access.viewToken !== undefined;
  }

  readonly send: Send = async (command) => (this.readOnly ? READ_ONLY : this.outbox.send(command));

  readonly ping = (ping: MapPoint): void => {
    if (this.socket?.connected && !this.readOnly) this.socket.emit("ping", ping);
  };

  readonly onPing = (listener: PingListener): (() => void) => {
    this.pingListeners.add(listener);
    return () => this.pingListeners.delete(listener);
  };

  readonly loadOlder = (): Promise<void> =>
    (this.paging ??= this.loadPage().finally(() => (this.paging = undefined)));

  private async loadPage(): Promise<void> {
    const before = this.store.getState().older;
    if (before === null) return;
    const page = await api.log.page.query({ ...this.access, before, limit: PAGE });
    this.store.setState((state) => {
      if (state.older !== before) return state;
      const { replica, stale } = state;
      const entries = [...entryViews(page.entries), ...replica.entries.slice(stale)];
      const oldest = entries[0]?.seq ?? 0;
      const kept =
        page.next === null ? [] : replica.entries.slice(0, stale).filter(({ seq }) => seq < oldest);
      return {
        older: page.next,
        stale: kept.length,
        replica: { ...replica, entries: [...kept, ...entries] },
      };
    });
  }

  private takeSnapshot(snapshot: TableSnapshot): void {
    this.store.setState((state) => ({ ...resumed(state, snapshot), link: "live", door: null }));
    this.outbox.wake();
    void this.refreshStale();
  }

  private async refreshStale(): Promise<void> {
    try {
      while (this.store.getState().stale > 0) await this.loadOlder();
    } catch {
      // Rather a shorter log than one with a hole in it.
      this.store.setState(({ replica, stale }) => ({
        stale: 0,
        replica: { ...replica, entries: replica.entries.slice(stale) },
      }));
    }
  }

  private takeFrame(frame: Frame): void {
    this.store.setState((state) => {
      const replica = applyFrame(state.replica, frame);
      if (replica.records === state.replica.records) return { replica, frame };
      return { replica, frame, view: viewOfReplica(replica.records, state.view.viewer) };
    });
    this.frames = [...this.frames.slice(-FRAMES_KEPT), frame];
    this.findEcho();
  }

  /** A command's reply and its frame come in either order. */
  private findEcho(): void {
    const echo = this.frames.find(({ seq }) => seq === this.ownSeq);
    if (echo && echo !== this.store.getState().echo) this.store.setState({ echo });
  }
}

import { createStore, type StoreApi } from "zustand";
import { api } from "@/client/api/client";
import { entryViews } from "@/client/api/entries";
import type { Frame } from "@/rules/core/protocol";
import { applyFrame, viewNear } from "@/rules/core/replica";
import type { MapPoint, Sight, TableSnapshot } from "@/rules/live-protocol";
import { deliver } from "./deliver";
import { upgradeStorage } from "./first-release";
import type { Send, TableHandle } from "./handle";
import { Outbox, type OutboxOptions } from "./outbox";
import { followReleases } from "./release";
import { fromSnapshot, resumed } from "./snapshot";
import { openSocket, type TableSocket } from "./socket";
import type { TableState } from "./state";
import { SeatStorage } from "./storage";

type PingListener = Parameters<TableHandle["onPing"]>[0];

const READ_ONLY = { error: { data: { refusal: { code: "only-watching" } } } };
const PAGE = 100;
const PAGE_PATIENCE_MS = 30_000;
const FRAMES_KEPT = 20;

/** One campaign as this page knows it: the store, the socket that feeds it, and the outbox. */
export class Connection implements TableHandle {
  readonly store: StoreApi<TableState>;
  readonly storage: SeatStorage;
  private readonly outbox: Outbox;
  private readonly pingListeners = new Set<PingListener>();
  private socket: TableSocket | undefined;
  private onNews: OutboxOptions["onNews"] | undefined;
  /** Whether this connection has brought the replica up to date. */
  private greeted = false;
  private frames: Frame[] = [];
  private ownSeq = 0;
  private wanted: string | undefined;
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
      late: false,
      presence: [],
      link: "connecting",
      door: null,
      stalled: false,
    }));
    this.storage = new SeatStorage(`${access.campaignId}:${first.viewer.seatId}`);
    this.outbox = new Outbox({
      storage: this.storage,
      deliver: async (letter, { signal, late, first }) => {
        // The socket may be why the first try failed, so later ones go round it.
        const socket = first && this.store.getState().link === "live" ? this.socket : undefined;
        const { seq } = await deliver(access.campaignId, letter, signal, socket);
        this.ownSeq = seq;
        this.store.setState({ late });
        this.findEcho();
      },
      isDown: () => this.store.getState().link === "offline" && this.socket?.connected === false,
      onStall: (stalled) => this.store.setState({ stalled }),
      onNews: (error) => this.onNews?.(error),
    });
  }

  /** Returns the function that closes it. */
  open(onNews: OutboxOptions["onNews"]): () => void {
    this.onNews = onNews;
    const { socket, close } = openSocket(
      () => {
        const { history, replica } = this.store.getState();
        this.greeted = false;
        return { ...this.access, lean: true, since: replica.seq, history };
      },
      (state) => this.store.setState(state),
    );
    this.socket = socket;
    const checkRelease = followReleases(this.first.release);
    socket.on("snapshot", (snapshot) => {
      checkRelease(snapshot.release);
      this.takeSnapshot(snapshot);
    });
    socket.on("frame", (frame) => (this.greeted ? this.takeFrame(frame) : this.takeMissed(frame)));
    socket.on("presence", (presence) => this.store.setState({ presence }));
    socket.on("ping", (ping) => this.pingListeners.forEach((listener) => listener(ping)));
    if (!this.readOnly) {
      const { view } = this.store.getState();
      upgradeStorage(this.storage, this.access.campaignId, (id) => !!view.find("character", id));
      this.outbox.wake();
    }
    return () => {
      close();
      // With no socket to go by, the outbox keeps trying for as long as the page lives.
      this.socket = undefined;
    };
  }

  get readOnly(): boolean {
    return this.access.as !== undefined || this.access.viewToken !== undefined;
  }

  readonly send: Send = async (command, draft) =>
    this.readOnly
      ? READ_ONLY
      : this.outbox.send(command, draft, this.store.getState().view.sceneId);

  readonly look = (sceneId: string): void => {
    this.wanted = sceneId;
    this.store.setState((state) =>
      state.view.sceneId === sceneId ? state : { view: this.viewOf(state) },
    );
  };

  readonly recall: Outbox["recall"] = (key, to) => this.outbox.recall(key, to);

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
    const page = await api.log.page.query(
      { ...this.access, before, limit: PAGE },
      { signal: AbortSignal.timeout(PAGE_PATIENCE_MS) },
    );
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
    const state = this.store.getState();
    this.goLive(resumed(state, snapshot, this.wanted ?? state.view.sceneId));
  }

  /** It stands for many commits, so it is not the `frame` of something that has just happened. */
  private takeMissed(frame: Frame): void {
    this.goLive(this.withFrame(frame));
  }

  private goLive(known: Partial<TableState>): void {
    this.greeted = true;
    this.store.setState({ ...known, link: "live", door: null });
    if (!this.readOnly) this.outbox.wake();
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
    this.store.setState({ ...this.withFrame(frame), frame });
    this.frames = [...this.frames.slice(-FRAMES_KEPT), frame];
    this.findEcho();
  }

  private withFrame(frame: Frame): Partial<TableState> {
    const state = this.store.getState();
    const replica = applyFrame(state.replica, frame);
    if (replica.records === state.replica.records) return { replica };
    return { replica, view: this.viewOf({ ...state, replica }) };
  }

  private viewOf({ replica, view }: TableState): TableState["view"] {
    return viewNear(replica.records, view.viewer, this.wanted ?? view.sceneId);
  }

  /** A command's reply and its frame come in either order. */
  private findEcho(): void {
    const echo = this.frames.find(({ seq }) => seq === this.ownSeq);
    if (echo && echo !== this.store.getState().echo) this.store.setState({ echo });
  }
}

import type { EntryKind } from "@/rules/core/entries/kind";
import type { PromptView } from "@/rules/core/prompts/prompt";
import { openPrompts } from "@/rules/core/prompts/waiting";
import type { EntryView, Frame, Snapshot } from "@/rules/core/protocol";
import type { ViewOf } from "@/rules/core/records/kind";
import { applyFrame, type Replica, replicaOf, viewNear } from "@/rules/core/replica";
import type { View } from "@/rules/core/view";
import type { Viewer } from "@/rules/core/viewer";

/** The game, as far as a device can reach it. */
interface Host {
  snapshot(viewer: Viewer): Snapshot;
  commit(sender: Viewer, command: unknown, sceneId?: string): void;
}

/** One person at an in-memory table, holding just what their device would. */
export class Sitter {
  /** Everything that was ever sent to this seat. */
  readonly received: (Snapshot | Frame)[] = [];
  replica: Replica = replicaOf({ seq: 0, records: [], entries: [] });
  /** The scene that their screen is on. Unset, their commands name none, as a script's do. */
  looking: string | undefined;

  constructor(
    private readonly game: Host,
    readonly seatId: string,
    public viewer: Viewer,
  ) {
    this.connect(viewer);
  }

  connect(viewer: Viewer): void {
    const snapshot = this.game.snapshot(viewer);
    this.viewer = viewer;
    this.received.push(snapshot);
    this.replica = replicaOf(snapshot);
  }

  receive(frame: Frame): void {
    this.received.push(frame);
    this.replica = applyFrame(this.replica, frame);
  }

  get view(): View {
    return viewNear(this.replica.records, this.viewer, this.looking);
  }

  /** All its traffic as text, to search for secrets. */
  get traffic(): string {
    return JSON.stringify(this.received);
  }

  /** The prompts that this seat may answer, oldest first. */
  get prompts(): PromptView[] {
    return openPrompts(this.view).filter(({ view }) => view !== null);
  }

  entries<Kind extends EntryKind>(kind: Kind): EntryView<ViewOf<Kind>>[] {
    const matches = (entry: EntryView): entry is EntryView<ViewOf<Kind>> =>
      entry.kind === kind.kind;
    return this.replica.entries.filter(matches);
  }

  latest<Kind extends EntryKind>(kind: Kind): ViewOf<Kind> | undefined {
    return this.entries(kind).at(-1)?.view;
  }

  send(command: unknown): void {
    this.game.commit(this.viewer, command, this.looking);
  }

  /** Answers this seat's oldest prompt, or its oldest of one kind. */
  answer(answer: unknown, kind?: string): void {
    const prompt = this.prompts.find((open) => kind === undefined || open.kind === kind);
    if (!prompt) throw new Error(`No ${kind ?? ""} prompt waits for this seat`);
    this.send({ type: "prompt.answer", promptId: prompt.id, answer });
  }
}

import {
  canSee,
  characters,
  type Identity,
  sceneOfCharacter,
} from "@/rules/core/characters/character";
import { templatesFor } from "@/rules/core/characters/template";
import { sameJson } from "@/rules/core/json";
import { maySeeImage, projectRecords } from "@/rules/core/projection/records";
import { asOne, frameSince } from "@/rules/core/projection/since";
import type { Frame } from "@/rules/core/protocol";
import { applyFrame, replicaOf, type Replica } from "@/rules/core/replica";
import { isOpenToAll, scenes } from "@/rules/core/scenes/scene";
import { isIn } from "@/rules/core/scenes/whereabouts";
import { witnessesIn } from "@/rules/core/scenes/witnesses";
import type { Viewer } from "@/rules/core/viewer";
import type { MemoryCampaign } from "./campaign";
import { MARK } from "./inventor";
import type { Move } from "./player";

const NAP_COMMITS = 40;
const MARKED = new RegExp(`${MARK}[a-z]{16}`);
const TOLD_AS_IS = /^(id|name|title|text|label|field|note|aside|subject)$|image|portrait/i;

function differingKinds(a: Replica["records"], b: Replica["records"]): string[] {
  return [...new Set([...a.keys(), ...b.keys()])].filter(
    (kind) =>
      !sameJson(Object.fromEntries(a.get(kind) ?? []), Object.fromEntries(b.get(kind) ?? [])),
  );
}

/** One viewer, who follows the campaign by its frames and says what is wrong with them. */
export class Witness {
  private replica: Replica;
  /** The same viewer's other device, which sleeps through many commits at a time. */
  private sleeper: Replica;

  constructor(
    private readonly campaign: MemoryCampaign,
    readonly viewer: Viewer,
    /** The ids and names of the characters that this seat has ever been allowed to see. */
    readonly known = new Set<string>(),
  ) {
    this.replica = this.sleeper = replicaOf(campaign.snapshot(viewer));
    this.meet();
  }

  follow(frame: Frame | null): string[] {
    if (frame) this.replica = applyFrame(this.replica, frame);
    this.meet();
    const { reader } = this.campaign;
    maySeeImage(reader, this.viewer, "");
    const leaks = [...(frame?.records ?? []), ...(frame?.entries ?? []), ...(frame?.revised ?? [])]
      .filter((shown) => this.isLeak(shown))
      .map(({ kind }) => `"${kind}" names a character that a ${this.viewer.role} never saw`);
    return [...leaks, ...this.staleRecords(), ...this.wake()];
  }

  /** What the GM has opened to everyone is no secret any more. */
  reconnect(): void {
    this.replica = replicaOf(this.campaign.snapshot(this.viewer));
    this.meet();
    this.learn(this.replica.entries);
  }

  isLeak(sent: unknown): boolean {
    const text = JSON.stringify(sent);
    return this.traces(true).some((trace) => !this.known.has(trace) && text.includes(trace));
  }

  /**
   * A secret that someone copies into a text or an image's id is theirs to tell, and a GM who
   * speaks as an NPC from the library introduces them.
   */
  overhear(command: Move): void {
    const told: unknown[] = [];
    const speaker = this.campaign.reader.find(characters, String(command.characterId));
    if (command.type === "post.write" && speaker?.hidden === false)
      told.push(speaker.id, speaker.name);
    JSON.stringify(command, (field, value: unknown) => {
      if (TOLD_AS_IS.test(field)) told.push(value);
      return value;
    });
    this.learn(told);
  }

  private learn(told: unknown): void {
    const text = JSON.stringify(told);
    for (const trace of this.traces(true)) if (text.includes(trace)) this.known.add(trace);
  }

  /** Slower checks, for the end of a run. */
  review(): string[] {
    templatesFor(this.campaign.reader, this.viewer);
    const { entries } = this.campaign.snapshot(this.viewer);
    const differs = entries.find((entry, index) => !sameJson(entry, this.replica.entries[index]));
    const same = !differs && entries.length === this.replica.entries.length;
    return same ? [] : [`the log differs from a snapshot's at "${differs?.kind}"`];
  }

  private wake(): string[] {
    const { reader, seq, commits } = this.campaign;
    if (seq - this.sleeper.seq < NAP_COMMITS) return [];
    const missed = { seq, ...asOne(commits.slice(this.sleeper.seq)) };
    const frame = frameSince(reader, missed, this.viewer);
    const woken = frame && applyFrame(this.sleeper, frame);
    this.sleeper = replicaOf(this.campaign.snapshot(this.viewer));
    if (!woken) return [];
    const stale = differingKinds(woken.records, this.sleeper.records);
    if (!sameJson(woken.entries, this.sleeper.entries)) stale.push("the log");
    return stale.map((what) => `${what} differs from a snapshot's after a sleep`);
  }

  private meet(): void {
    for (const trace of this.traces(false)) this.known.add(trace);
  }

  /** An NPC in another scene is as secret as a hidden one, unless that scene is open to all or has the whole party. */
  private mayKnow(character: Identity): boolean {
    const { reader } = this.campaign;
    const sceneId = sceneOfCharacter(character);
    if (!canSee(this.viewer, character)) return false;
    if ((!character.npc && character.seatId !== null) || sceneId === null) return true;
    if (witnessesIn(reader, sceneId) === null) return true;
    return isIn(reader, this.viewer, sceneId) || isOpenToAll(reader.find(scenes, sceneId));
  }

  private traces(ofHidden: boolean): string[] {
    return this.campaign.reader
      .all(characters)
      .filter((character) => this.mayKnow(character) !== ofHidden)
      .flatMap(({ id, name }) => [id, ...(MARKED.exec(name) ?? [])]);
  }

  private staleRecords(): string[] {
    const records = projectRecords(this.campaign.reader, this.viewer);
    const fresh = replicaOf({ seq: this.campaign.seq, records, entries: [] }).records;
    const stale = differingKinds(fresh, this.replica.records);
    this.replica = { ...this.replica, records: fresh };
    return stale.map((kind) => `a view of "${kind}" changed with no frame: see its \`watches\``);
  }
}

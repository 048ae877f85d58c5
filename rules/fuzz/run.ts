import { characters } from "@/rules/core/characters/character";
import type { Decision } from "@/rules/core/decide";
import { isObject, sameJson } from "@/rules/core/json";
import { framesOf } from "@/rules/core/projection/frame";
import { prompts } from "@/rules/core/prompts/prompt";
import { FIRST_SCENE } from "@/rules/core/protocol";
import type { StoredRecord } from "@/rules/core/records/store";
import { Refusal } from "@/rules/core/refusal";
import type { Ruleset } from "@/rules/core/ruleset";
import { needsSnapshot, runningScenes, scenes } from "@/rules/core/scenes/scene";
import { whereabouts } from "@/rules/core/scenes/whereabouts";
import { seats, viewerOf } from "@/rules/core/seats/seat";
import { isHistory, nextUndo } from "@/rules/core/undo/history";
import { ANY_GM, controls, ONLOOKER, type Role, type Viewer } from "@/rules/core/viewer";
import { timeLimit } from "@/rules/core/waits/time-limit";
import { patches, sights } from "@/rules/core/map/fog/records";
import { tokens } from "@/rules/core/map/records";
import { waits } from "@/rules/core/waits/wait";
import { MemoryCampaign } from "./campaign";
import { Chance } from "./chance";
import { demo, type Opening, splitParty, underFog } from "./openings";
import { RandomPlayer, type Move } from "./player";
import { Witness } from "./witness";
import { clues } from "@/rules/core/knowledge/clue";

const CAST: Role[] = ["gm", "player", "player", "spectator"];
const EAGERNESS = { gm: 6, player: 1.5, spectator: 0.2 };
const MOOD_STEPS = 100;
const OPENING_STEPS = 25;
const TRIES = 25;
const CROWD = 10;
/** Of the commands that were never accepted, so many are tried at each step. */
const PROBES = 4;
const PROBE_TRIES = 5;
/** These mean that a rule wrote or read something invalid, whatever the sender asked. */
const RULE_FAULTS = ["out-of-bounds", "damaged-data", "newer-data"];

/** These follow from the other records after every command, and are no part of an action. */
const WORKED_OUT: string[] = [
  waits.kind,
  timeLimit.kind,
  whereabouts.kind,
  patches.kind,
  sights.kind,
];

/** Whoever has been in a scene has seen it, whatever is undone. So it is with a sighting in fog. */
function undoable(record: StoredRecord | null, sighted: boolean): unknown {
  const { kind, data } = record ?? {};
  if (!isObject(data)) return data;
  if (kind === scenes.kind) return { ...data, visitors: [] };
  if (kind === tokens.kind) return { ...data, fogged: null };
  return {
    ...data,
    lastSeen: null,
    lastSeenAt: null,
    ...(sighted && { sighting: null, hidden: null }),
  };
}

function sightingOf(record: StoredRecord | null | undefined): unknown {
  return isObject(record?.data) ? record.data.sighting : undefined;
}

export interface Fault {
  what: string;
  seed: number;
  command: Move;
  detail?: string | undefined;
}

/** Random play of one ruleset with no server, checking what must hold after any command. */
export class FuzzRun {
  /** The first of each sort. */
  readonly faults = new Map<string, Fault>();
  readonly refusals = new Map<string, Refusal>();
  readonly player: RandomPlayer;
  private readonly chance: Chance;
  private campaign: MemoryCampaign;
  private witnesses: Witness[] = [];
  private command: Move = { type: "" };

  constructor(
    private readonly ruleset: Ruleset,
    private readonly seed: number,
  ) {
    this.chance = new Chance(seed);
    this.player = new RandomPlayer(ruleset, this.chance);
    this.campaign = new MemoryCampaign(ruleset, this.chance);
  }

  /** Plays a new campaign. What the player learnt in earlier ones stays. */
  play(steps: number, opening?: Opening): this {
    this.campaign = new MemoryCampaign(this.ruleset, this.chance);
    this.witnesses = [];
    if (opening) this.guard(() => this.open(opening));
    else if (this.chance.happens(0.5)) this.guard(() => this.open(demo));
    else if (this.chance.happens(0.5)) this.guard(() => this.open(splitParty));
    else if (this.chance.happens(0.5)) this.guard(() => this.open(underFog));
    for (let step = 0; step < steps; step++) {
      if (step % MOOD_STEPS === 0) this.player.changeMood();
      this.guard(() => {
        this.seatEveryone();
        this.step();
      });
    }
    this.guard(() => this.witnesses.flatMap((one) => one.review()).forEach((f) => this.note(f)));
    return this;
  }

  /** Plays on from each opening in turn, until every command has been accepted or `most` are played. */
  seek(openings: readonly Opening[], most: number): this {
    for (let played = 0; played < most && this.player.unplayed.length > 0; played++) {
      const opening = openings[played % (openings.length + 1)];
      this.play(opening ? OPENING_STEPS : MOOD_STEPS * 2, opening);
    }
    return this;
  }

  private open(opening: Opening): void {
    const { campaign } = this;
    this.seatEveryone();
    const seated = this.witnesses.map(({ viewer }) => viewer);
    opening({
      reader: campaign.reader,
      send(from, command) {
        const found =
          from === "other player"
            ? seated.findLast(({ role }) => role === "player")
            : seated.find(({ role }) => role === from);
        const sender = found ?? ANY_GM;
        campaign.apply(campaign.decide(sender, command));
      },
    });
    this.witnesses = [];
  }

  private step(): void {
    const { campaign, chance, player } = this;
    const entries = [...campaign.entries.values()].slice(-20);
    player.see([
      ...campaign.store.everything().filter(({ kind }) => kind !== "action"),
      ...entries.map((entry) => ({ ...entry, kind: `${entry.kind}-entry` })),
    ]);
    // Some are allowed only in a state that lasts a step or two, which chance alone would miss.
    const probes = player.unplayed.filter((_, __, { length }) => chance.happens(PROBES / length));
    if (probes.some((type) => this.tries(type, PROBE_TRIES))) return;
    this.tries(this.casting() ?? player.chooseType(), TRIES);
  }

  /** Whether one of so many commands of this type went in. */
  private tries(type: string, attempts: number): boolean {
    const { chance, player } = this;
    const seated = this.witnesses.filter(({ viewer }) => viewer.seatId !== null);
    for (let attempt = 0; attempt < attempts; attempt++) {
      const sender = chance.weighted(seated, ({ viewer }) =>
        type === "character.take" ? 1 : EAGERNESS[viewer.role],
      );
      this.command = player.invent(type);
      const decision = sender && this.attempt(sender.viewer, this.command, this.lookedAt());
      if (decision instanceof Refusal) this.refused(decision, sender);
      if (!decision || decision instanceof Refusal) continue;
      if (this.overcrowds(decision)) continue;
      if (sender && this.actsForAnother(sender.viewer))
        this.note(`${type} acts for another's character`);
      player.accepted(this.command);
      this.commit(decision);
      return true;
    }
    return false;
  }

  /** A page says which scene it is at, and a script does not. */
  private lookedAt(): string | undefined {
    const running = runningScenes(this.campaign.reader);
    if (running.length === 1 || this.chance.happens(0.5)) return undefined;
    return this.chance.pick(running)?.id;
  }

  /** Keeps a few heroes and a few foes about, and no crowd. */
  private casting(): string | undefined {
    if (this.chance.happens(0.93)) return undefined;
    const cast = this.campaign.reader.all(characters);
    const active = cast.filter(({ status }) => status === "active");
    if (cast.length > CROWD - 2) return "character.remove";
    if (active.filter(({ npc }) => !npc).length < 2) return "character.take";
    return active.filter(({ npc }) => npc).length < 2 ? "character.add" : undefined;
  }

  private actsForAnother(sender: Viewer): boolean {
    const { type, characterId } = this.command;
    const character = this.campaign.reader.find(characters, String(characterId));
    return type !== "character.claim" && character !== undefined && !controls(sender, character);
  }

  private overcrowds({ changes }: Decision): boolean {
    const added = changes.filter(({ kind, before }) => kind === "character" && !before).length;
    return added > 0 && this.campaign.reader.all(characters).length + added > CROWD;
  }

  private attempt(sender: Viewer, command: Move, sceneId?: string): Decision | Refusal {
    try {
      return this.campaign.decide(sender, command, sceneId);
    } catch (error) {
      if (error instanceof Refusal) return error;
      throw error;
    }
  }

  private refused(refusal: Refusal, sender: Witness | undefined): void {
    const { code, params, status } = refusal;
    if (sender?.viewer.role === "gm" && code !== "no-such-character") this.player.refused(status);
    this.refusals.set(`${code} ${Object.keys(params).join()}`, refusal);
    const field = String(params.field).replace(/\d+|[a-z]{16}/g, "*");
    if (RULE_FAULTS.includes(code)) this.note(`${this.command.type} is refused: ${code} ${field}`);
    const echoed = sender?.isLeak(this.command) && !("name" in params);
    if (!echoed && sender?.isLeak(params)) this.note(`refusal ${code} names a hidden character`);
  }

  private commit(decision: Decision): void {
    const { campaign } = this;
    for (const witness of this.witnesses) witness.overhear(this.command);
    campaign.apply(decision);
    const frameFor = framesOf(campaign.reader, { seq: campaign.seq, ...decision });
    for (const witness of this.witnesses) {
      if (needsSnapshot(decision.changes)) witness.reconnect();
      else for (const fault of witness.follow(frameFor(witness.viewer))) this.note(fault);
    }
    this.checkNothingJams();
    const action = decision.changes.find(({ kind, before }) => kind === "action" && !before);
    // A post that carries an action also does things that are not part of it.
    if (["post.write", "page.play"].includes(this.command.type)) return;
    if (action) this.checkUndo(action.id, decision);
  }

  /** The GM can always take a default, cancel a prompt, and undo. */
  private checkNothingJams(): void {
    const { reader } = this.campaign;
    const sceneId = this.chance.pick(runningScenes(reader))?.id ?? FIRST_SCENE;
    const { actionId } = reader.at(sceneId).one(nextUndo);
    const prompt = this.chance.pick(reader.all(prompts));
    const waysOut: Move[] = [
      ...(actionId ? [{ type: "action.undo", actionId }] : []),
      ...(prompt ? ["default", "cancel"] : []).map((verb) => ({
        type: `prompt.${verb}`,
        promptId: prompt?.id,
      })),
    ];
    const gm = this.witnesses.find(({ viewer }) => viewer.role === "gm")?.viewer ?? ANY_GM;
    for (const way of waysOut) {
      const outcome = this.attempt(gm, way, sceneId);
      if (!(outcome instanceof Refusal)) continue;
      const of = way.promptId ? ` of "${prompt?.kind}"` : "";
      this.note(`${way.type}${of} is refused: ${outcome.code}`, JSON.stringify(outcome.params));
    }
  }

  /** Undoing an action straight away puts back exactly what it changed. */
  private checkUndo(actionId: string, { changes }: Decision): void {
    const undone = this.attempt(ANY_GM, { type: "action.undo", actionId });
    if (undone instanceof Refusal) return;
    for (const { kind, id, before, after } of changes) {
      if (isHistory(kind) || WORKED_OUT.includes(kind)) continue;
      // A page's clue is copied before the action that names it, and is prep, as the page is.
      if (kind === clues.kind && "clue" in this.command) continue;
      const back = undone.changes.find((change) => change.kind === kind && change.id === id);
      const sighted = sightingOf(back?.after ?? after) !== sightingOf(before);
      const isAsBefore = (record: StoredRecord | null): boolean =>
        sameJson(undoable(record, sighted), undoable(before, sighted));
      if (!isAsBefore(after) && (!back || !isAsBefore(back.after))) {
        this.note(`undo of ${this.command.type} does not restore "${kind}"`);
      }
    }
  }

  /** Brings back those who were removed, and gives a changed seat a new snapshot. */
  private seatEveryone(): void {
    const { campaign } = this;
    const active = (): Viewer[] =>
      campaign.reader
        .all(seats)
        .filter(({ status }) => status === "active")
        .map(viewerOf);
    if (active().length < CAST.length) {
      CAST.forEach((role, index) => {
        const join = { type: "seat.join", accountId: `a${index}`, name: `Seat ${index}`, role };
        campaign.apply(campaign.decide(ANY_GM, join));
      });
    } else if (
      sameJson(
        [...active(), ONLOOKER],
        this.witnesses.map((one) => one.viewer),
      )
    ) {
      return;
    }
    this.witnesses = [...active(), ONLOOKER].map((viewer) => {
      const earlier = this.witnesses.find((one) => one.viewer.seatId === viewer.seatId);
      return new Witness(campaign, viewer, earlier?.known);
    });
  }

  private guard(play: () => void): void {
    try {
      play();
    } catch (error) {
      const [message, ...stack] = error instanceof Error ? (error.stack ?? "").split("\n") : [];
      this.note(`throws ${message?.slice(0, 160)}`, stack.slice(0, 4).join("\n"));
    }
  }

  private note(what: string, detail?: string): void {
    const { seed, command } = this;
    if (!this.faults.has(what)) this.faults.set(what, { what, seed, command, detail });
  }
}

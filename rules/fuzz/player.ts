import type { Command } from "@/rules/core/command";
import { isObject } from "@/rules/core/json";
import { ARRIVAL } from "@/rules/core/prep/encounter-kind";
import { newRecords } from "@/rules/core/records/load";
import { Reader } from "@/rules/core/records/reader";
import type { RefusalStatus } from "@/rules/core/refusal";
import type { Ruleset } from "@/rules/core/ruleset";
import type { Chance } from "./chance";
import { Habits } from "./habits";
import { Inventor } from "./inventor";
import { Lexicon, type Source } from "./lexicon";

export type Move = { type: string } & Record<string, unknown>;

/** What ends or tears down is drawn less often, so that scenes live long enough to get deep. */
const WEIGHTS: ReadonlyArray<readonly [RegExp, number]> = [
  [/^seat\./, 0.1],
  [/^action\.undo$/, 3],
  [/^turn\./, 1],
  [/^scene\./, 0.3],
  [/\.(end|remove|cancel|clear|reset|delete)$/, 0.3],
  [/^(chat|dice|note|log|entry|handout|map|pin|portrait|rows|settings)\./, 0.3],
];

/** The names that commands use and no record holds. */
function constantsOf(ruleset: Ruleset): Source[] {
  const named = (kind: string, ids: string[]): Source[] =>
    ids.map((id) => ({ kind, id, data: {} }));
  const templates = ruleset.templates(new Reader(ruleset, newRecords(ruleset)));
  const events = ruleset.listeners.map(({ event }) => event.replace(/^.*[.:]/, ""));
  return [
    ...named(
      "template",
      templates.map(({ id }) => id),
    ),
    ...named(
      "table",
      ruleset.ruleTables.map(({ name }) => name),
    ),
    ...named(
      "name",
      ruleset.settings.map(({ name }) => name),
    ),
    ...named("kind", [ARRIVAL, ...events]),
  ];
}

/** Plays any ruleset at random, from nothing but its commands' schemas and the state. */
export class RandomPlayer {
  private readonly lexicon: Lexicon;
  private readonly habits: Habits;
  private readonly inventor: Inventor;
  private readonly commands: Command[];
  private readonly accepts = new Map<string, number>();
  /** The latest accepted command of each type, to cross new ones with. */
  private readonly precedents = new Map<string, Move>();
  private readonly constants: Source[];
  private readonly mood = new Map<string, number>();
  private prompts: Source[] = [];
  private depth = 0;

  constructor(
    private readonly ruleset: Ruleset,
    private readonly chance: Chance,
  ) {
    this.lexicon = new Lexicon(chance);
    this.habits = new Habits(chance);
    this.inventor = new Inventor(chance, this.lexicon, this.habits, () => this.innerCommand());
    this.constants = constantsOf(ruleset);
    this.commands = [...ruleset.commands.values()].filter(({ who }) => who !== "server");
  }

  /** The commands that a seat may send and that were never accepted. */
  get unplayed(): string[] {
    return this.commands.map(({ type }) => type).filter((type) => !this.accepts.has(type));
  }

  /** Dwells on a few subjects and neglects many, which goes deeper than a little of everything. */
  changeMood(): void {
    this.mood.clear();
  }

  see(sources: readonly Source[]): void {
    this.lexicon.see([...sources, ...this.constants]);
    this.prompts = sources.filter(({ kind }) => kind === "prompt");
  }

  chooseType(): string {
    if (this.prompts.length > 0 && this.chance.happens(0.5)) {
      return this.chance.happens(0.8) ? "prompt.answer" : "prompt.default";
    }
    const weightOf = ({ type }: Command): number =>
      (this.liking(type) * (WEIGHTS.find(([pattern]) => pattern.test(type))?.[1] ?? 1)) /
      (4 + (this.accepts.get(type) ?? 0)) ** 0.5;
    return this.chance.weighted(this.commands, weightOf)?.type ?? "";
  }

  invent(type: string): Move {
    this.lexicon.beginCommand();
    this.habits.beginCommand();
    if (type === "order.set") return { ...this.fill(type), ...this.order() };
    if (type === "page.play") return { ...this.fill(type), command: this.innerAction() };
    if (type === "prompt.answer") return this.answer() ?? this.fill(type);
    const precedent = this.chance.happens(0.3) && this.precedents.get(type);
    if (!precedent) return this.fill(type);
    const changes = Object.entries(this.fill(type)).filter(() => this.chance.happens(0.3));
    // What was drawn is not all sent, so it teaches nothing.
    this.lexicon.beginCommand();
    this.habits.beginCommand();
    return { ...precedent, ...Object.fromEntries(changes) };
  }

  /** Of the command last invented. */
  accepted(move: Move): void {
    const { type } = move;
    this.precedents.set(type, move);
    this.accepts.set(type, (this.accepts.get(type) ?? 0) + 1);
    this.lexicon.learn(true);
    this.habits.commandAccepted();
  }

  /** Only a refusal for something missing is blamed on where the values came from. */
  refused(status: RefusalStatus): void {
    if (status === "missing") this.lexicon.learn(false);
  }

  private liking(type: string): number {
    const [noun = ""] = type.split(".");
    const liking = this.mood.get(noun) ?? this.chance.pick([0.05, 0.05, 0.05, 1, 1, 5]) ?? 1;
    this.mood.set(noun, liking);
    return liking;
  }

  private fill(type: string): Move {
    const schema = this.ruleset.commands.get(type)?.schema;
    const input = schema && this.inventor.invent(schema, type);
    return { ...(isObject(input) ? input : {}), type };
  }

  private answer(): Move | undefined {
    const prompt = this.chance.pick(this.prompts);
    const kind = isObject(prompt?.data) && this.ruleset.prompts.get(String(prompt.data.kind));
    if (!kind) return undefined;
    const answer = this.inventor.invent(kind.answer, `answer ${kind.kind}`);
    return { type: "prompt.answer", promptId: prompt?.id, answer };
  }

  private order(): object {
    const [name, order] = this.chance.pick([...this.ruleset.standingOrders]) ?? [];
    return order ? { order: name, value: this.inventor.invent(order.schema, `order ${name}`) } : {};
  }

  private innerAction(): Move | undefined {
    const played = [...this.precedents.values()].filter(
      ({ type }) => this.ruleset.commands.get(type)?.isAction,
    );
    return this.chance.pick(played);
  }

  private innerCommand(): unknown {
    if (this.depth > 1) return null;
    this.depth++;
    const command = this.fill(this.chance.happens(0.4) ? "dice.roll" : this.chooseType());
    this.depth--;
    return command;
  }
}

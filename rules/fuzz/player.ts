import type { Command } from "@/rules/core/command";
import { isObject } from "@/rules/core/json";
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
  [/^character\.(add|take)$/, 0.5],
  [/\.(end|remove|cancel|clear|reset|delete)$/, 0.3],
];

/** Plays any ruleset at random, from nothing but its commands' schemas and the state. */
export class RandomPlayer {
  private readonly lexicon: Lexicon;
  private readonly habits: Habits;
  private readonly inventor: Inventor;
  private readonly commands: Command[];
  private readonly accepts = new Map<string, number>();
  private prompts: Source[] = [];
  private depth = 0;

  constructor(
    private readonly ruleset: Ruleset,
    private readonly chance: Chance,
  ) {
    this.lexicon = new Lexicon(chance);
    this.habits = new Habits(chance);
    this.inventor = new Inventor(chance, this.lexicon, this.habits, () => this.innerCommand());
    this.commands = [...ruleset.commands.values()].filter(({ who }) => who !== "server");
  }

  /** The commands that a seat may send and that were never accepted. */
  get unplayed(): string[] {
    return this.commands.map(({ type }) => type).filter((type) => !this.accepts.has(type));
  }

  see(sources: readonly Source[]): void {
    this.lexicon.see(sources);
    this.prompts = sources.filter(({ kind }) => kind === "prompt");
  }

  chooseType(): string {
    if (this.prompts.length > 0 && this.chance.happens(0.5)) {
      return this.chance.happens(0.8) ? "prompt.answer" : "prompt.default";
    }
    const weightOf = ({ type }: Command): number =>
      (WEIGHTS.find(([pattern]) => pattern.test(type))?.[1] ?? 1) *
      (this.accepts.has(type) ? 1 : 2);
    return this.chance.weighted(this.commands, weightOf)?.type ?? "";
  }

  invent(type: string): Move {
    this.lexicon.beginCommand();
    this.habits.beginCommand();
    if (type === "order.set") return { ...this.fill(type), ...this.order() };
    return (type === "prompt.answer" && this.answer()) || this.fill(type);
  }

  /** Of the command last invented. */
  accepted({ type }: Move): void {
    this.accepts.set(type, (this.accepts.get(type) ?? 0) + 1);
    this.lexicon.commandAccepted();
    this.habits.commandAccepted();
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
    const [name, order] = this.chance.pick([...this.ruleset.orders]) ?? [];
    return order ? { order: name, value: this.inventor.invent(order.schema, `order ${name}`) } : {};
  }

  private innerCommand(): unknown {
    if (this.depth > 1) return null;
    this.depth++;
    const command = this.fill(this.chance.happens(0.4) ? "dice.roll" : this.chooseType());
    this.depth--;
    return command;
  }
}

import { z } from "zod";
import { isObject } from "./json";
import { parseInput } from "./parse-input";
import type { Phrase } from "./phrase";
import { refuse } from "./refusal";
import type { Transaction } from "./transaction";
import type { Viewer } from "./viewer";

/** "player" includes the GMs; "anyone" adds spectators; "server" is never accepted from a seat. */
type Sender = "gm" | "player" | "anyone" | "server";

export interface Command<Input = unknown> {
  readonly type: string;
  readonly who: Sender;
  /** Undo takes an action back. */
  readonly isAction: boolean;
  /** Of the whole command, `type` included. */
  readonly schema: z.ZodType<unknown, Input>;
  execute(tx: Transaction, command: unknown): void;
}

type Schema<Type extends string, Shape extends z.ZodRawShape> = z.ZodObject<
  Shape & { type: z.ZodLiteral<Type> },
  z.core.$strict
>;

interface Definition<Type extends string, Shape extends z.ZodRawShape, Result> {
  type: Type;
  who: Sender;
  input: Shape;
  run(tx: Transaction, input: z.output<Schema<Type, Shape>>): Result;
}

export type InputOf<Of> = Of extends Command<infer Input> ? Input : never;

/** A command that is not an action, and so survives undo: chat, notes, membership. */
export function defineCommand<const Type extends string, Shape extends z.ZodRawShape>(
  definition: Definition<Type, Shape, void>,
): Command<z.input<Schema<Type, Shape>>> {
  const { type, who, input } = definition;
  // Strict, because a misspelt `audience` must not turn a whisper into a shout.
  const schema: Schema<Type, Shape> = z.strictObject({ ...input, type: z.literal(type) });
  return {
    type,
    who,
    isAction: false,
    schema,
    execute: (tx, command) => definition.run(tx, parseInput(schema, command)),
  };
}

/** A game command. It returns the words for the GM's undo button. */
export function defineAction<const Type extends string, Shape extends z.ZodRawShape>(
  definition: Definition<Type, Shape, Phrase> & {
    /** Runs first, and what it changes survives undo. */
    prepare?(tx: Transaction, input: NoInfer<z.output<Schema<Type, Shape>>>): void;
  },
): Command<z.input<Schema<Type, Shape>>> {
  const command = defineCommand({
    ...definition,
    run(tx, input) {
      definition.prepare?.(tx, input);
      tx.act(() => definition.run(tx, input));
    },
  });
  return { ...command, isAction: true };
}

function allows(who: Sender, { role, seatId }: Viewer): boolean {
  if (who === "server") return role === "gm" && seatId === null;
  return who === "anyone" || role === "gm" || role === who;
}

/** Validates and runs a command as the transaction's sender. A command may run others in its commit. */
export function runCommand(tx: Transaction, command: unknown): void {
  if (!isObject(command) || typeof command.type !== "string") refuse("not-a-command");
  const { type } = command;
  const definition = tx.ruleset.commands.get(type);
  if (!definition) refuse("unknown-command", { type: type.slice(0, 60) });
  if (!allows(definition.who, tx.sender)) {
    if (definition.who === "server") refuse("server-only", {}, "forbidden");
    if (definition.who === "gm") refuse("gm-only", {}, "forbidden");
    refuse("players-only", {}, "forbidden");
  }
  definition.execute(tx, command);
}

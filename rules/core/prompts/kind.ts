import type { z } from "zod";
import type { ViewContext } from "../records/kind";
import type { Transaction } from "../transaction";
import type { Upgradable } from "../versions";

/** A question that the game can wait on. `Data` holds all that is needed to go on afterwards. */
export interface PromptKind<
  Name extends string = string,
  Data = unknown,
  Answer = unknown,
  Shown = unknown,
> extends Upgradable {
  readonly kind: Name;
  readonly data: z.ZodType<Data>;
  readonly answer: z.ZodType<Answer>;
  /**
   * The allow-list for those who may answer. It reads no other records: the browser joins it with
   * its own views, so what it previews is current.
   */
  view(data: Data, context: Pick<ViewContext, "viewer">): Shown;
  /** What the GM's "take the default" answers. It never spends xp. */
  fallback(tx: Transaction, data: Data): Answer;
  /** The answer that standing orders give at once, if they give one. */
  standing?(tx: Transaction, data: Data): Answer | undefined;
  /** Goes on from the answer. A refusal leaves the prompt open. */
  resolve(tx: Transaction, data: Data, answer: Answer): void;
  /** Tidies up when the prompt is dropped unanswered; a character may be on its way out. */
  cancel?(tx: Transaction, data: Data): void;
  /** Set for what concerns many, and so stays open when one of them is removed. */
  readonly survivesLeaving?: true;
  /** Set for what a player answers even for a character who cannot act. The rest go to the GM. */
  readonly evenIfUnable?: true;
}

export type AnswerOf<Kind extends PromptKind> = z.infer<Kind["answer"]>;

export function definePrompt<const Name extends string, Data, Answer, Shown>(
  kind: PromptKind<Name, Data, Answer, Shown>,
): PromptKind<Name, Data, Answer, Shown> {
  return kind;
}

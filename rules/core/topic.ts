import type { Command, InputOf } from "./command";
import type { EntryKind } from "./entries/kind";
import type { Phrase } from "./phrase";
import type { Briefing } from "./prompts/brief";
import type { PromptKind } from "./prompts/kind";
import type { Sequel } from "./prompts/sequel";
import type { StandingOrder } from "./prompts/standing-orders";
import type { AnyCollection, AnySingleton } from "./records/kind";
import type { Reader } from "./records/reader";
import type { Carried } from "./reuse/carry";
import type { RuleSettings } from "./rule-tables/settings";
import type { RuleTable } from "./rule-tables/rule-table";
import type { Listener } from "./transaction";
import type { Retired } from "./versions";
import type { View } from "./view";

/** A turn that is being taken. The game's `turn.end` command ends it, by its `turnId`. */
export interface Turn {
  turnId: string;
  /** Null when the GM must move the fight on. */
  characterId: string | null;
  /** Follows a name: "Vera · turn in round 2". */
  what: Phrase;
}

/** All that one folder of rules adds to a game. */
export interface Topic<Commands extends Command = Command> {
  commands?: readonly Commands[];
  records?: readonly (AnyCollection | AnySingleton)[];
  ruleTables?: readonly RuleTable[];
  settings?: readonly RuleSettings[];
  /** Those of its `records` that hold rules, as a table does, and that a sheet may rely on. */
  ruleRecords?: readonly AnySingleton[];
  /** What goes with the house rules into a new campaign that is made from this one's prep. */
  prep?: readonly Carried[];
  entries?: readonly EntryKind[];
  prompts?: readonly PromptKind[];
  /** One for each of its prompts. */
  briefs?: readonly Briefing[];
  sequels?: readonly Sequel[];
  standingOrders?: readonly StandingOrder[];
  retired?: readonly Retired[];
  listeners?: readonly Listener[];
  /** Runs after an edit of the rule tables, and refuses if it broke something, by name. */
  verify?(reader: Reader): void;
  /** Whose turn it is. It runs after every command, so it must be cheap. */
  turns?(reader: Reader): Turn[];
  /** The ids of the images that this viewer may fetch. */
  images?(view: View): string[];
  /** The ids of the images that only its own `images` may give out, whoever else shows them. */
  guardedImages?(reader: Reader): string[];
}

export function defineTopic<Commands extends Command = never>(
  topic: Topic<Commands>,
): Topic<Commands> {
  return topic;
}

export type CommandOf<Of> = Of extends Topic<infer Commands> ? InputOf<Commands> : never;

import type { CharacterTemplate } from "./characters/template";
import type { Command } from "./command";
import type { EntryKind } from "./entries/kind";
import type { Wording } from "./entries/wording";
import type { Locale, Localized } from "./localized";
import type { NamedTest } from "./pages/rolls";
import type { PromptKind } from "./prompts/kind";
import type { Sequel } from "./prompts/sequel";
import type { StandingOrder } from "./prompts/standing-orders";
import type { AnyCollection, AnySingleton } from "./records/kind";
import type { Reader } from "./records/reader";
import type { RuleSettings } from "./rule-tables/settings";
import type { RuleTable } from "./rule-tables/rule-table";
import type { Armoury } from "./things/outfit";
import type { Topic } from "./topic";
import { CORE_TOPICS } from "./topics";
import type { Listener } from "./transaction";
import type { Retired } from "./versions";
import type { Route } from "./map/walls/route";
import type { View } from "./view";

export interface RulesetDefinition {
  id: string;
  name: Localized;
  /** One of them lists the record kind made by `defineCharacters`. */
  topics: readonly Topic[];
  /** Its entries as plain text. */
  wording?: Wording;
  /** Ready-made characters and foes. */
  templates(reader: Reader): readonly CharacterTemplate[];
  /** An ordinary person's, for an NPC who has only a name so far. */
  plainSheet(reader: Reader, locale: Locale): unknown;
  /** The skills and attributes that a page may ask a roll of. */
  namedTests?(view: View): NamedTest[];
  /** An NPC's sheet without whatever befell them in play. */
  restedSheet?(reader: Reader, characterId: string): unknown;
  /** Nobody waits for a dead character's post. */
  isDead?(reader: Reader, characterId: string): boolean;
  /** They will die unless somebody helps. */
  isDying?(reader: Reader, characterId: string): boolean;
  /** The game's one test of being able to act: alive, and in their senses. */
  canAct?(reader: Reader, characterId: string): boolean;
  /** The command that going this way amounts to; null where moving is free. */
  moveAction?(view: View, route: Route): object | null;
  /** What a wall can be made of, in a game that has a table of cover. */
  materials?(view: View): readonly { id: string }[];
  /** How its gear changes hands. Its sheet then includes `pocketsSchema`. */
  armoury?: Armoury;
}

/** A game's topics and the core's, indexed by name. */
export interface Ruleset extends RulesetDefinition {
  commands: ReadonlyMap<string, Command>;
  records: ReadonlyMap<string, AnyCollection | AnySingleton>;
  ruleTables: readonly RuleTable[];
  settings: readonly RuleSettings[];
  entries: ReadonlyMap<string, EntryKind>;
  prompts: ReadonlyMap<string, PromptKind>;
  sequels: ReadonlyMap<string, Sequel>;
  standingOrders: ReadonlyMap<string, StandingOrder>;
  retired: readonly Retired[];
  listeners: readonly Listener[];
}

function indexBy<Item>(items: Item[], nameOf: (item: Item) => string): Map<string, Item> {
  const index = new Map<string, Item>();
  for (const item of items) {
    if (index.has(nameOf(item))) throw new Error(`Two topics define "${nameOf(item)}"`);
    index.set(nameOf(item), item);
  }
  return index;
}

export function defineRuleset(definition: RulesetDefinition): Ruleset {
  const topics: Topic[] = [...CORE_TOPICS, ...definition.topics];
  const every = <Item>(pick: (topic: Topic) => readonly Item[] | undefined): Item[] =>
    topics.flatMap((topic) => pick(topic) ?? []);
  const byKind = <Item extends { kind: string }>(items: Item[]): Map<string, Item> =>
    indexBy(items, (item) => item.kind);
  const ruleTables = every((topic) => topic.ruleTables);
  const settings = every((topic) => topic.settings);
  const commands = every((topic) => topic.commands);
  return {
    ...definition,
    topics,
    ruleTables,
    settings,
    commands: indexBy(commands, (command) => command.type),
    records: byKind([...every((topic) => topic.records), ...ruleTables, ...settings]),
    entries: byKind(every((topic) => topic.entries)),
    prompts: byKind(every((topic) => topic.prompts)),
    sequels: byKind(every((topic) => topic.sequels)),
    standingOrders: byKind(every((topic) => topic.standingOrders)),
    retired: every((topic) => topic.retired),
    listeners: every((topic) => topic.listeners),
  };
}

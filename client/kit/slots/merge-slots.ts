import type { Slots } from "./slots";

type Single =
  | "wording"
  | "Log"
  | "Page"
  | "Case"
  | "pageRolls"
  | "Writer"
  | "Builder"
  | "Handling"
  | "rulebook"
  | "ruleAnchor"
  | "isDown"
  | "isFighting"
  | "sidesApart"
  | "movePrice"
  | "materials"
  | "woundsOf"
  | "isDead"
  | "playsGmTurn";
export type MergedSlots = Required<Omit<Slots, Single>> & Pick<Slots, Single>;

type ListSlot = {
  [Name in keyof MergedSlots]-?: MergedSlots[Name] extends { id: string }[] ? Name : never;
}[keyof MergedSlots];

/** The ids of each slot's parts, first to last. Those that it does not name come after. */
export type Lineup = Partial<Record<ListSlot, readonly string[]>>;

/** Joins what the topics add. Where two lineups name one slot, the earlier one's parts lead. */
export function mergeSlots(topics: readonly Slots[], ...lineups: Lineup[]): MergedSlots {
  const every = <Item>(pick: (topic: Slots) => Item[] | undefined): Item[] =>
    topics.flatMap((topic) => pick(topic) ?? []);
  const last = <Name extends Single>(name: Name): Slots[Name] =>
    topics.findLast((topic) => topic[name])?.[name];
  function lined<Name extends ListSlot>(name: Name): NonNullable<Slots[Name]>[number][] {
    const ids = lineups.flatMap((lineup): readonly string[] => lineup[name] ?? []);
    const rank = ({ id }: { id: string }): number =>
      ids.includes(id) ? ids.indexOf(id) : ids.length;
    return every<NonNullable<Slots[Name]>[number]>((topic) => topic[name]).sort(
      (a, b) => rank(a) - rank(b),
    );
  }
  return {
    entries: every((topic) => topic.entries),
    prompts: every((topic) => topic.prompts),
    encounterKinds: every((topic) => topic.encounterKinds),
    now: lined("now"),
    scene: lined("scene"),
    banners: lined("banners"),
    header: lined("header"),
    tools: lined("tools"),
    barEnd: lined("barEnd"),
    pinnedLine: lined("pinnedLine"),
    pinnedFigure: lined("pinnedFigure"),
    cardStatus: lined("cardStatus"),
    cardLine: lined("cardLine"),
    cardFigure: lined("cardFigure"),
    sheet: lined("sheet"),
    standingOrders: lined("standingOrders"),
    characterTools: lined("characterTools"),
    entryTools: lined("entryTools"),
    mapLayers: lined("mapLayers"),
    shelves: lined("shelves"),
    pageTools: lined("pageTools"),
    scenarioTools: lined("scenarioTools"),
    underCast: lined("underCast"),
    Page: last("Page"),
    Case: last("Case"),
    pageRolls: last("pageRolls"),
    wording: last("wording"),
    Log: last("Log"),
    Writer: last("Writer"),
    Builder: last("Builder"),
    Handling: last("Handling"),
    rulebook: last("rulebook"),
    ruleAnchor: last("ruleAnchor"),
    playsGmTurn: last("playsGmTurn"),
    isDown: last("isDown"),
    isFighting: last("isFighting"),
    sidesApart: last("sidesApart"),
    movePrice: last("movePrice"),
    materials: last("materials"),
    woundsOf: last("woundsOf"),
    isDead: last("isDead"),
  };
}

/** What a game's folder gives to `compose.ts`. */
export interface GameScreens {
  topics: readonly Slots[];
  lineup: Lineup;
}

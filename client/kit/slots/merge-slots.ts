import type { Slots } from "./slots";

type Single = "Writer" | "Builder" | "ruleAnchor" | "isDown";
export type MergedSlots = Required<Omit<Slots, Single>> & Pick<Slots, Single>;

const MIDDLE = 50;

export function mergeSlots(...topics: Slots[]): MergedSlots {
  const every = <Item>(pick: (topic: Slots) => Item[] | undefined): Item[] =>
    topics.flatMap((topic) => pick(topic) ?? []);
  const sorted = <Item extends { order?: number }>(
    pick: (topic: Slots) => Item[] | undefined,
  ): Item[] => every(pick).sort((a, b) => (a.order ?? MIDDLE) - (b.order ?? MIDDLE));
  return {
    entries: every((topic) => topic.entries),
    prompts: every((topic) => topic.prompts),
    waits: every((topic) => topic.waits),
    now: sorted((topic) => topic.now),
    scene: sorted((topic) => topic.scene),
    banners: sorted((topic) => topic.banners),
    header: sorted((topic) => topic.header),
    tools: sorted((topic) => topic.tools),
    barEnd: sorted((topic) => topic.barEnd),
    pinnedLine: sorted((topic) => topic.pinnedLine),
    pinnedFigure: sorted((topic) => topic.pinnedFigure),
    cardStatus: sorted((topic) => topic.cardStatus),
    cardLine: sorted((topic) => topic.cardLine),
    cardFigure: sorted((topic) => topic.cardFigure),
    sheet: sorted((topic) => topic.sheet),
    standingOrders: sorted((topic) => topic.standingOrders),
    characterTools: sorted((topic) => topic.characterTools),
    entryTools: sorted((topic) => topic.entryTools),
    mapLayers: sorted((topic) => topic.mapLayers),
    encounterKinds: every((topic) => topic.encounterKinds),
    Writer: topics.findLast((topic) => topic.Writer)?.Writer,
    Builder: topics.findLast((topic) => topic.Builder)?.Builder,
    isDown: topics.findLast((topic) => topic.isDown)?.isDown,
    ruleAnchor: topics.findLast((topic) => topic.ruleAnchor)?.ruleAnchor,
  };
}

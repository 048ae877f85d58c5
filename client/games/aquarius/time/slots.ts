import { defineSlots, entryCard, lazily, promptScreen } from "@/client/kit/slots/slots";
import type { Characters, FigureView } from "@/rules/aquarius/characters/sheet";
import { levelOf } from "@/rules/aquarius/characters/skills";
import { awaitsTurn, fightIn } from "@/rules/aquarius/rounds/order";
import type { Clock } from "@/rules/aquarius/time/clock";
import type { DeathPrompt } from "@/rules/aquarius/time/doom";
import type { SleepPrompt } from "@/rules/aquarius/time/sleep";
import type { Summaries } from "@/rules/aquarius/time/summary";
import { canAct } from "@/rules/aquarius/wounds/ability";
import { facesParty } from "@/rules/core/characters/stance";
import type { View } from "@/rules/core/view";
import { ClockFace, PinnedClock } from "./clock-face";
import { Everyday } from "./everyday";
import { hazardsOn } from "./hazards";
import { Plights, plightsOf } from "./status";

function anyone(view: View, matches: (character: FigureView) => unknown): boolean {
  return view
    .all<Characters>("character")
    .some((each) => each.status === "active" && matches(each));
}

function isAiling({ sheet }: FigureView): boolean {
  if (!sheet || sheet.life === "dead") return false;
  return sheet.wounds.length > 0 || sheet.restingSince !== null || hazardsOn(sheet).length > 0;
}

const HazardForm = lazily(async () => (await import("./hazard-form")).HazardForm);

export const timeSlots = defineSlots<FigureView>({
  header: [
    { id: "clock", Component: ClockFace },
    {
      id: "advance",
      when: ({ viewer }) => viewer.role === "gm",
      Component: lazily(async () => (await import("./advance-button")).AdvanceButton),
    },
  ],
  banners: [
    {
      id: "dying",
      when: (view) => anyone(view, (each) => !facesParty(each) && each.outward.dying),
      Component: lazily(async () => (await import("./dying-banner")).DyingBanner),
    },
  ],
  scene: [
    {
      id: "clock-stopped",
      place: "move",
      when: (view) => view.one<Clock>("clock").heading !== null,
      Component: lazily(async () => (await import("./advance")).Stopped),
    },
    {
      id: "dying-foes",
      when: (view) =>
        !fightIn(view) && anyone(view, (each) => facesParty(each) && each.outward.dying),
      Component: lazily(async () => (await import("./dying-banner")).DyingFoes),
    },
    {
      id: "hazards",
      when: (view) => anyone(view, ({ sheet }) => hazardsOn(sheet).length > 0),
      Component: lazily(async () => (await import("./hazard-rows")).HazardPanel),
    },
  ],
  entries: [
    entryCard<Summaries>({
      kind: "time-passed",
      Card: lazily(async () => (await import("./summary-card")).SummaryCard),
      group: "event",
      bare: true,
    }),
  ],
  prompts: [
    promptScreen<DeathPrompt>({
      kind: "death",
      title: (_, { t }) => t("time.death.waiting"),
      Body: lazily(async () => (await import("./prompt-screens")).DeathScreen),
    }),
    promptScreen<SleepPrompt>({
      kind: "sleep",
      title: (_, { t }) => t("time.sleep.waiting"),
      Body: lazily(async () => (await import("./prompt-screens")).SleepScreen),
    }),
  ],
  now: [
    {
      id: "patients",
      place: "act",
      when: (view, { character: { sheet } }) =>
        !!sheet && canAct(sheet) && levelOf(sheet, "medicine") > 0 && !fightIn(view),
      Component: lazily(async () => (await import("./patients")).Patients),
    },
    {
      id: "everyday",
      place: "act",
      when: (view, { character }) => canAct(character.outward) && !awaitsTurn(view, character.id),
      Component: Everyday,
    },
  ],
  pinnedLine: [{ id: "clock", when: (view) => !fightIn(view), Component: PinnedClock }],
  cardStatus: [
    {
      id: "plights",
      when: (_, { character }) => plightsOf(character).length > 0,
      Component: Plights,
    },
  ],
  sheet: [
    {
      id: "health",
      when: (_, { character }) => character.status === "active" && isAiling(character),
      Component: lazily(async () => (await import("./health")).Health),
    },
  ],
  tools: [{ id: "hazard", place: "more", label: "time.hazard.title", Body: HazardForm }],
  characterTools: [
    {
      id: "aid",
      label: "time.aid",
      when: (_, { character: { outward } }) => !!outward.dying && !outward.doomed,
      Body: lazily(async () => (await import("./first-aid")).AidTool),
    },
    {
      id: "hazard",
      label: "time.hazard.title",
      when: (_, { character }) => character.outward.life !== "dead",
      Body: HazardForm,
    },
  ],
});

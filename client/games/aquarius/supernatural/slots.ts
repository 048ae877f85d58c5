import {
  type CharacterProps,
  defineSlots,
  lazily,
  type Part,
  promptScreen,
} from "@/client/kit/slots/slots";
import { isDrained } from "@/rules/aquarius/characters/figures";
import type { FigureView } from "@/rules/aquarius/characters/sheet";
import { levelOf } from "@/rules/aquarius/characters/skills";
import { hasTrait } from "@/rules/aquarius/characters/traits";
import { awaitsTurn, fighterIn } from "@/rules/aquarius/rounds/order";
import type { Contacts } from "@/rules/aquarius/supernatural/contact";
import type { HelpPrompt } from "@/rules/aquarius/supernatural/elements";
import type { PrayerPrompt } from "@/rules/aquarius/supernatural/prayer";
import type { EffortPrompt, TermsPrompt } from "@/rules/aquarius/supernatural/psychic";
import type { Rite, Rites } from "@/rules/aquarius/supernatural/rite";
import { canAct } from "@/rules/aquarius/wounds/ability";
import type { View } from "@/rules/core/view";
import { ConfidencePoints } from "./confidence";
import { giftsOf } from "./gift-list";
import { healingArts } from "./healing-arts";

function ritesOf(view: View, { id }: FigureView): Rite[] {
  return view.all<Rites>("rite").filter(({ leaderId }) => leaderId === id);
}

const confidence: Part<CharacterProps<FigureView>> = {
  id: "confidence",
  when: (_, { character }) => giftsOf(character).includes("power"),
  Component: ConfidencePoints,
};

const ContactCards = lazily(async () => (await import("./contacts")).ContactCards);

export const supernaturalSlots = defineSlots<FigureView>({
  prompts: [
    promptScreen<HelpPrompt>({
      kind: "ritual-help",
      title: (_, { t }) => t("rituals.toHelp"),
      Body: lazily(async () => (await import("./help-screen")).HelpScreen),
    }),
    promptScreen<PrayerPrompt>({
      kind: "prayer",
      title: (_, { t }) => t("prayer.waiting"),
      Body: lazily(async () => (await import("./prayer-screen")).PrayerScreen),
    }),
    promptScreen<TermsPrompt>({
      kind: "psychic-terms",
      title: (_, { t }) => t("psychic.waitingForTerms"),
      Body: lazily(async () => (await import("./power-screens")).TermsScreen),
    }),
    promptScreen<EffortPrompt>({
      kind: "psychic-effort",
      title: (_, { t }) => t("psychic.waitingForEffort"),
      Body: lazily(async () => (await import("./power-screens")).EffortScreen),
    }),
  ],
  now: [
    {
      id: "rites",
      when: (view, { character }) =>
        canAct(character.outward) && ritesOf(view, character).length > 0,
      leads: (view, { character }) =>
        !fighterIn(view, character.id) && ritesOf(view, character).some(({ kept }) => !kept),
      Component: lazily(async () => (await import("./rite-screen")).OwnRites),
    },
    {
      id: "contacts",
      when: (view, { character }) =>
        view.all<Contacts>("contact").some(({ telepathId }) => telepathId === character.id),
      Component: ContactCards,
    },
    {
      id: "gifts",
      place: "act",
      when: (view, { character }) =>
        canAct(character.outward) &&
        giftsOf(character).length > 0 &&
        !awaitsTurn(view, character.id),
      Component: lazily(async () => (await import("./gifts")).Gifts),
    },
    {
      id: "recovery",
      when: (_, { character: { sheet } }) => !!sheet && isDrained(sheet),
      Component: lazily(async () => (await import("./gifts")).Recovery),
    },
  ],
  scene: [
    {
      id: "rites",
      when: (view) => view.all<Rites>("rite").some(({ kept }) => !kept),
      Component: lazily(async () => (await import("./rites-in-scene")).RitesInScene),
    },
    {
      id: "contacts",
      when: (view) => view.viewer.role === "gm" && view.all<Contacts>("contact").length > 0,
      Component: ContactCards,
    },
  ],
  // A phone's header has room for the points only while some are missing.
  pinnedLine: [
    {
      ...confidence,
      when: (_, { character: { sheet } }) => !!sheet && isDrained(sheet),
    },
  ],
  cardLine: [confidence],
  sheet: [
    {
      id: "rituals",
      when: (_, { character: { sheet } }) =>
        !!sheet &&
        (sheet.rituals.length > 0 || levelOf(sheet, "esoterics") + levelOf(sheet, "magic") > 0),
      Component: lazily(async () => (await import("./own-rituals")).OwnRituals),
    },
  ],
  tools: [
    {
      id: "rituals",
      place: "more",
      label: "rituals.title",
      wide: true,
      Body: lazily(async () => (await import("./grimoire")).Grimoire),
    },
  ],
  characterTools: [
    {
      id: "stress",
      label: "psychic.stress",
      when: (_, { character: { sheet } }) =>
        !!sheet && canAct(sheet) && hasTrait(sheet, "uncontrolled"),
      Body: lazily(async () => (await import("./stress-form")).StressForm),
    },
    {
      id: "mend",
      label: "mending.title",
      when: (view, { character: { outward } }) =>
        outward.life !== "dead" && outward.wounds.length > 0 && healingArts(view).length > 0,
      Body: lazily(async () => (await import("./mend-form")).MendForm),
    },
  ],
});

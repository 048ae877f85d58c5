import { defineSlots, entryCard, lazily, promptScreen } from "@/client/kit/slots/slots";
import type { FigureView } from "@/rules/aquarius/characters/sheet";
import type { BlastPrompt } from "@/rules/aquarius/grenades/blast";
import type { Grenades, Scatters } from "@/rules/aquarius/grenades/grenade";
import type { View } from "@/rules/core/view";

const LiveGrenades = lazily(async () => (await import("./live-grenades")).LiveGrenades);
const anyLive = (view: View): boolean => view.all<Grenades>("grenade").some(({ live }) => live);

export const grenadesSlots = defineSlots<FigureView>({
  entries: [
    entryCard<Scatters>({
      kind: "scatter",
      Card: lazily(async () => (await import("./scatter")).ScatterCard),
    }),
  ],
  prompts: [
    promptScreen<BlastPrompt>({
      kind: "blast",
      title: (_, { t }) => t("grenades.toConfirm"),
      Body: lazily(async () => (await import("./blast-screen")).BlastScreen),
    }),
  ],
  banners: [{ id: "live-grenades", when: anyLive, Component: LiveGrenades }],
});

import type { ReactNode } from "react";
import { CommandButton } from "@/client/kit/command-button";
import { useView } from "@/client/kit/hooks";
import type { CharacterProps } from "@/client/kit/slots/slots";
import { Handled, HandlingCost } from "@/client/kit/things/handling";
import { Holdings, TakeEverything } from "@/client/kit/things/holdings";
import { useWords } from "@/client/kit/words";
import { Eyebrow, Heading } from "@/client/ui/headings";
import { PinnedActions } from "@/client/ui/pinned-actions";
import { stashesIn } from "@/rules/core/things/lookup";
import { stashTitle } from "@/rules/core/things/text";

export function LootScreen({ character }: CharacterProps): ReactNode {
  const { t, localized } = useWords();
  const { id: characterId } = character;
  const heaps = stashesIn(useView(), "loot").filter(
    ({ open, passed }) => open && !passed.includes(characterId),
  );
  const only = heaps.length === 1 ? heaps[0] : undefined;
  return (
    <Handled character={character}>
      <Eyebrow>{t("loot.title")}</Eyebrow>
      <HandlingCost />
      {heaps.map((heap) => (
        <section
          key={heap.id}
          aria-label={localized(stashTitle(heap))}
          className="flex flex-col gap-2"
        >
          <Heading>{localized(stashTitle(heap))}</Heading>
          <Holdings holderId={heap.id} takerId={characterId} />
          {!only && <TakeEverything fromId={heap.id} takerId={characterId} />}
        </section>
      ))}
      <PinnedActions>
        {only && <TakeEverything large fromId={only.id} takerId={characterId} />}
        <CommandButton command={{ type: "loot.leave", characterId }}>
          {t("loot.leave")}
        </CommandButton>
      </PinnedActions>
    </Handled>
  );
}

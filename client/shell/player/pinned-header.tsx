import { ChevronDown } from "lucide-react";
import { useTranslations } from "next-intl";
import { Suspense, type ReactNode } from "react";
import { Heading } from "@/client/ui/headings";
import { Menu } from "@/client/ui/menu";
import type { CharacterView } from "@/rules/core/characters/character";
import { CharacterAvatar } from "@/client/kit/characters/character-avatar";
import { TableMenu } from "../header";
import { useCampaign, useFromView, useSlots } from "@/client/kit/hooks";
import { Parts } from "@/client/kit/slots/parts";
import { lazily } from "@/client/kit/slots/slots";
import type { Scenes } from "@/rules/core/scenes/scene";

const OwnElsewhere = lazily(async () => (await import("./own-elsewhere")).OwnElsewhere);

interface PinnedHeaderProps {
  character: CharacterView | undefined;
  own: CharacterView[];
  onSwitch: (id: string) => void;
}

export function PinnedHeader({ character, own, onSwitch }: PinnedHeaderProps): ReactNode {
  const t = useTranslations("table");
  const slots = useSlots();
  const campaign = useCampaign();
  const place = useFromView((view) => view.find<Scenes>("scene", view.sceneId)?.name);
  const apart = own.filter(({ sceneId }) => sceneId !== character?.sceneId);
  return (
    <section
      aria-label={t("pinned")}
      className="flex min-h-16 shrink-0 flex-wrap items-center gap-x-2 border-b py-1.5 pr-1 pl-4 wide:row-start-1 wide:mx-2 wide:mb-3 wide:rounded-xl wide:border wide:bg-card wide:px-3"
    >
      <h1 className="sr-only wide:hidden">{campaign.name}</h1>
      {character ? (
        <>
          <CharacterAvatar character={character} />
          <div className="min-w-0 flex-1">
            <p className="truncate leading-5 font-bold">{character.name}</p>
            <div className="flex flex-wrap items-center gap-x-2 text-xs text-quiet">
              {place && <span className="truncate text-text">{place}</span>}
              <Parts of={slots.pinnedLine} props={{ character }} />
            </div>
          </div>
          {own.length > 1 && (
            <Menu
              label={t("switchCharacter")}
              icon={<ChevronDown aria-hidden size={18} />}
              items={own.map(({ id, name }) => ({ label: name, onSelect: () => onSwitch(id) }))}
            />
          )}
          <div className="flex shrink-0 items-center gap-2">
            <Parts of={slots.pinnedFigure} props={{ character }} />
          </div>
        </>
      ) : (
        <Heading as="p" size="small" className="flex-1 truncate">
          {campaign.name}
        </Heading>
      )}
      <div className="flex wide:hidden">
        <TableMenu />
      </div>
      <Suspense>
        {apart.length > 0 && <OwnElsewhere characters={apart} onSwitch={onSwitch} />}
      </Suspense>
    </section>
  );
}

import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import { NewNpcButton } from "@/client/kit/characters/new-npc";
import { useStanceItems } from "@/client/kit/characters/stance";
import { Button } from "@/client/ui/button";
import { EmptyState } from "@/client/ui/empty-state";
import { Menu } from "@/client/ui/menu";
import { castOf } from "@/rules/core/characters/cast";
import { CastList } from "@/client/kit/characters/cast-list";
import { CharacterCard } from "@/client/kit/characters/character-card";
import { SheetDialog } from "@/client/kit/characters/sheet-dialog";
import { useCampaign, useCommand, useFromView, useSlots } from "@/client/kit/hooks";
import { Parts } from "@/client/kit/slots/parts";
import type { CharacterProps } from "@/client/kit/slots/slots";
import { useTools } from "@/client/kit/slots/tools";
import { ActAs } from "./act-as";
import { hasPlayers } from "./no-players";
import { CloseSceneButton } from "./scenes/close-scene";
import { Elsewhere } from "./scenes/elsewhere";
import { NewSceneButton } from "./scenes/new-scene";
import { SpeakAs } from "./speak-as";

function GmCard({ character }: CharacterProps): ReactNode {
  const t = useTranslations("desk");
  const [open, setOpen] = useState<"sheet" | "act">();
  const close = (): void => setOpen(undefined);
  const { send } = useCommand();
  const tools = useTools(useSlots().characterTools, { character });
  const stances = useStanceItems(character);
  const { id: characterId, name, hidden } = character;
  const items = [
    { label: t("act"), onSelect: () => setOpen("act") },
    { label: t("openSheet"), onSelect: () => setOpen("sheet") },
    ...tools.items,
    ...stances,
    {
      label: t(hidden ? "reveal" : "hide"),
      onSelect: () => void send({ type: "character.update", characterId, hidden: !hidden }),
    },
    {
      label: t("remove"),
      danger: true,
      onSelect: () => void send({ type: "character.remove", characterId }),
    },
  ];
  return (
    <>
      <CharacterCard
        character={character}
        onOpen={() => setOpen("sheet")}
        face={character.seatId === null ? <SpeakAs character={character} /> : undefined}
        menu={<Menu className="-ml-2" label={t("actions", { name })} items={items} />}
      />
      {open === "sheet" && <SheetDialog characterId={characterId} onClose={close} />}
      {open === "act" && <ActAs character={character} onClose={close} />}
      {tools.dialog}
    </>
  );
}

export function Party(): ReactNode {
  const t = useTranslations("desk");
  const { archived } = useCampaign();
  const { underCast, tools } = useSlots();
  const alone = useFromView(
    (view) => castOf(view.everywhere).every(({ npc }) => npc) && !hasPlayers(view),
  );
  const { items, dialog } = useTools(
    tools.filter(({ id }) => id === "invite"),
    {},
  );
  return (
    <>
      {alone && (
        <EmptyState title={t("noParty")} hint={t("noPartyHint")}>
          {items.map(({ tool, onSelect }) => (
            <Button key={tool.id} onClick={onSelect}>
              {t("getLink")}
            </Button>
          ))}
        </EmptyState>
      )}
      <CastList Card={GmCard} elsewhere={<Elsewhere />} />
      {!archived && (
        <div className="flex flex-wrap justify-center text-sm">
          <NewNpcButton variant="ghost" />
          <NewSceneButton variant="ghost" />
          <CloseSceneButton />
        </div>
      )}
      <Parts of={underCast} props={{}} />
      {dialog}
    </>
  );
}

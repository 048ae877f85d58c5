import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import { CharacterAvatar } from "@/client/kit/characters/character-avatar";
import { NewNpcButton } from "@/client/kit/characters/new-npc";
import { useStanceItems } from "@/client/kit/characters/stance";
import { useNpcs, type Npc } from "@/client/kit/characters/use-npcs";
import { useFromView, useView } from "@/client/kit/hooks";
import { SheetDialog } from "@/client/kit/characters/sheet-dialog";
import { Button } from "@/client/ui/button";
import { Dialog } from "@/client/ui/dialog";
import { ErrorText } from "@/client/ui/fields";
import { Eyebrow } from "@/client/ui/headings";
import { CardGrid, PrepCard } from "@/client/kit/prep/prep-card";
import { noteOn } from "@/rules/core/notes/lookup";
import type { Encounters } from "@/rules/core/prep/encounters";
import { NothingFound, SearchBar, useSearch } from "../search";
import { BorrowNpcsButton } from "./borrow-npcs";
import { CopyForm } from "./copy-form";
import { TakeNumbers } from "./take-numbers";

export function NpcLibrary(): ReactNode {
  const t = useTranslations("prep.npcs");
  const view = useView();
  const search = useSearch();
  const { npcs, error } = useNpcs();
  const found = npcs.filter(
    ({ name, blurb, subject }) =>
      search.finds(name, blurb, noteOn(view, subject)) || search.findsIn(subject),
  );
  const own = found.filter(({ character }) => character);
  const readyMade = found.filter(({ character }) => !character);

  function shelf(title: string, shown: Npc[]): ReactNode {
    return (
      shown.length > 0 && (
        <section aria-label={title} className="flex flex-col gap-2">
          <Eyebrow as="h2">{title}</Eyebrow>
          <CardGrid>
            {shown.map((npc) => (
              <NpcCard key={npc.subject} npc={npc} />
            ))}
          </CardGrid>
        </section>
      )
    );
  }

  return (
    <>
      <SearchBar search={search}>
        <NewNpcButton library variant="primary" />
        <BorrowNpcsButton />
      </SearchBar>
      <ErrorText>{error}</ErrorText>
      {(search.query.trim() ? found : own).length === 0 && (
        <NothingFound search={search} title={t("empty")} hint={t("emptyText")} />
      )}
      {shelf(t("own"), own)}
      {shelf(t("readyMade"), readyMade)}
    </>
  );
}

function NpcCard({ npc }: { npc: Npc }): ReactNode {
  const t = useTranslations("prep.npcs");
  const [open, setOpen] = useState<"add" | "copy" | "sheet" | "numbers">();
  const close = (): void => setOpen(undefined);
  const { name, blurb, subject, character } = npc;
  const tCast = useTranslations("table.cast");
  const stances = useStanceItems(character);
  const usedIn = useFromView((view) =>
    view
      .all<Encounters>("encounter")
      .filter(({ foes }) => foes.some(({ copyOf }) => copyOf === subject))
      .map((encounter) => encounter.name),
  );
  return (
    <PrepCard
      name={name}
      detail={blurb ?? tCast(`stance.${npc.stance}`)}
      subject={subject}
      leading={<CharacterAvatar character={character ?? { name, colour: 0, npc: true }} />}
      menu={
        character
          ? [
              ...stances,
              { label: t("numbers"), onSelect: () => setOpen("numbers") },
              { label: t("duplicate"), onSelect: () => setOpen("copy") },
            ]
          : []
      }
      removal={character && { type: "character.remove", characterId: character.id }}
      removalWarning={
        usedIn.length > 0 && t("usedIn", { count: usedIn.length, names: usedIn.join(", ") })
      }
    >
      <Button onClick={() => setOpen("add")}>{t("add")}</Button>
      <Button variant="ghost" onClick={() => setOpen(character ? "sheet" : "copy")}>
        {t(character ? "sheet" : "customise")}
      </Button>
      {open === "sheet" && character && <SheetDialog characterId={character.id} onClose={close} />}
      {open === "numbers" && character && (
        <Dialog title={t("numbers")} onClose={close}>
          <TakeNumbers character={character} onClose={close} />
        </Dialog>
      )}
      {(open === "add" || open === "copy") && (
        <Dialog title={name} onClose={close}>
          <CopyForm npc={npc} library={open === "copy"} onClose={close} />
        </Dialog>
      )}
    </PrepCard>
  );
}

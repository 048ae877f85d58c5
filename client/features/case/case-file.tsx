import { useTranslations } from "next-intl";
import { type ReactNode, Suspense, useState } from "react";
import { useLocalized } from "@/client/i18n/hooks";
import { OwnNote } from "@/client/kit/characters/own-note";
import { useView } from "@/client/kit/hooks";
import { lazily } from "@/client/kit/slots/slots";
import { Segmented } from "@/client/ui/choices";
import { EmptyState, Loading } from "@/client/ui/empty-state";
import type { CharacterView } from "@/rules/core/characters/character";
import type { Sort } from "@/rules/core/knowledge/knowledge";
import { knownThings } from "@/rules/core/knowledge/lookup";
import type { Handouts } from "@/rules/core/prep/handouts";
import type { View } from "@/rules/core/view";
import type { Filed } from "./known-card";
import { Notebook } from "./notebook";
import { Previously } from "./previously";
import { LongList } from "./long-list";
import { SORTS } from "./sorts";

const KnownCard = lazily(async () => (await import("./known-card")).KnownCard);

/** Somebody who was met in several copies is one person. */
function filedIn(view: View, characterId: string): Filed[] {
  const names = new Set<unknown>();
  const known = knownThings(view, characterId).filter(
    ({ sort, title }) => sort !== "person" || (!names.has(title) && names.add(title)),
  );
  const ids = new Set(known.map(({ thingId }) => thingId));
  const papers = view
    .all<Handouts>("handout")
    .filter(({ id }) => !ids.has(id))
    .toSorted((a, b) => b.at - a.at)
    .map(({ id, title }): Filed => ({ sort: "paper", thingId: id, title, text: "" }));
  return [...known, ...papers];
}

/** A sort that is empty has no button, so that a game with no clues shows none. */
export function CaseFile({ character }: { character: CharacterView | undefined }): ReactNode {
  const t = useTranslations("case");
  const localized = useLocalized();
  const filed = filedIn(useView(), character?.id ?? "");
  const ofSort = (sort: Sort): Filed[] => filed.filter((each) => each.sort === sort);
  const sorts = SORTS.filter((sort) => ofSort(sort).length > 0);
  const [chosen, choose] = useState<Sort | "notes">();
  const open =
    chosen === "notes" ? chosen : (sorts.find((each) => each === chosen) ?? sorts[0] ?? "notes");
  const options = [
    ...sorts.map((sort) => ({
      value: sort,
      title: t(`sorts.${sort}`),
    })),
    { value: "notes" as const, title: t("sorts.notes") },
  ];
  return (
    <>
      {character && <Previously key={character.id} character={character} />}
      {sorts.length === 0 ? (
        <EmptyState title={t("empty")} hint={t("emptyHint")} />
      ) : (
        <Segmented
          label={t("show")}
          hideLabel
          className="text-sm *:gap-1 [&_label]:px-1"
          options={options}
          value={open}
          onChange={choose}
        />
      )}
      {open === "notes" ? (
        <>
          <Notebook />
          {character && <OwnNote subject={character.id} />}
        </>
      ) : (
        <LongList
          key={open}
          items={ofSort(open)}
          wordsOf={({ title, text }) => `${localized(title)} ${localized(text)}`}
        >
          {(shown) => (
            <Suspense fallback={<Loading />}>
              <ul aria-label={t(`sorts.${open}`)} className="flex flex-col gap-2">
                {shown.map((known) => (
                  <KnownCard key={known.thingId} known={known} character={character} />
                ))}
              </ul>
            </Suspense>
          )}
        </LongList>
      )}
    </>
  );
}

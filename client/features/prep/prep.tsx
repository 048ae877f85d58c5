"use client";

import { useTranslations } from "next-intl";
import { Suspense, type ReactNode } from "react";
import { useSeatKey } from "@/client/kit/drafts";
import { useViewer } from "@/client/kit/hooks";
import { lazily } from "@/client/kit/slots/slots";
import { Segmented } from "@/client/ui/choices";
import { EmptyState, Loading } from "@/client/ui/empty-state";
import { Heading } from "@/client/ui/headings";
import { useStored } from "@/client/ui/stored";
import { EncounterList } from "./encounters/encounter-list";
import { HandoutList } from "./handouts/handout-list";
import { NoteList } from "./notes/note-list";
import { NpcLibrary } from "./npcs/npc-library";

const SHELVES = [
  { id: "encounters", Shelf: EncounterList },
  { id: "npcs", Shelf: NpcLibrary },
  { id: "handouts", Shelf: HandoutList },
  {
    id: "maps",
    Shelf: lazily(async () => (await import("@/client/features/map/library")).MapLibrary),
  },
  { id: "notes", Shelf: NoteList },
] as const;

export function Prep(): ReactNode {
  const t = useTranslations("prep");
  const { role } = useViewer();
  const [chosen, choose] = useStored(`${useSeatKey()}:prep`);
  const { id, Shelf } = SHELVES.find((shelf) => shelf.id === chosen) ?? SHELVES[0];
  if (role !== "gm")
    return <EmptyState className="m-4" title={t("gmOnly")} hint={t("gmOnlyText")} />;
  return (
    <div className="mx-auto flex max-w-6xl flex-col gap-4 p-4 pb-12">
      <div className="flex flex-wrap items-center justify-between gap-3">
        <Heading>{t("heading")}</Heading>
        <Segmented
          label={t("heading")}
          hideLabel
          className="w-full @max-md:[&_label]:min-w-1/4 @2xl:w-[36rem]"
          value={id}
          onChange={choose}
          options={SHELVES.map((shelf) => ({ value: shelf.id, title: t(`tabs.${shelf.id}`) }))}
        />
      </div>
      <h2 className="sr-only">{t(`tabs.${id}`)}</h2>
      <Suspense fallback={<Loading />}>
        <Shelf />
      </Suspense>
    </div>
  );
}

"use client";

import { useTranslations } from "next-intl";
import { Suspense, type ReactNode } from "react";
import { useSeatKey } from "@/client/kit/drafts";
import { useSlots, useViewer } from "@/client/kit/hooks";
import { Segmented } from "@/client/ui/choices";
import { EmptyState, Loading } from "@/client/ui/empty-state";
import { Heading } from "@/client/ui/headings";
import { useStored } from "@/client/ui/stored";

export function Prep(): ReactNode {
  const t = useTranslations();
  const { role } = useViewer();
  const [chosen, choose] = useStored(`${useSeatKey()}:prep`);
  const { shelves } = useSlots();
  const open = shelves.find(({ id }) => id === chosen) ?? shelves[0];
  if (role !== "gm" || !open)
    return <EmptyState className="m-4" title={t("prep.gmOnly")} hint={t("prep.gmOnlyText")} />;
  return (
    <div className="mx-auto flex max-w-6xl flex-col gap-4 p-4 pb-12">
      <div className="flex flex-wrap items-center justify-between gap-3">
        <Heading>{t("prep.heading")}</Heading>
        <Segmented
          label={t("prep.heading")}
          hideLabel
          className="w-full @max-md:[&_label]:min-w-1/4 @2xl:w-[36rem]"
          value={open.id}
          onChange={choose}
          options={shelves.map(({ id, label }) => ({ value: id, title: t(label) }))}
        />
      </div>
      <h2 className="sr-only">{t(open.label)}</h2>
      <Suspense fallback={<Loading />}>
        <open.Component />
      </Suspense>
    </div>
  );
}

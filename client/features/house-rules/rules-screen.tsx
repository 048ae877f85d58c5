"use client";

import { clsx } from "clsx";
import { useLocale, useTranslations } from "next-intl";
import { useEffect, useRef, type ReactNode } from "react";
import { api } from "@/client/api/client";
import { useLoad } from "@/client/api/use-load";
import { useLocalized } from "@/client/i18n/hooks";
import { useCampaign, useTable, useViewer } from "@/client/kit/hooks";
import { Button } from "@/client/ui/button";
import { EmptyState, Loading } from "@/client/ui/empty-state";
import { SelectField } from "@/client/ui/fields";
import { Eyebrow } from "@/client/ui/headings";
import { SettingsSection } from "./settings-section";
import { TableSection } from "./table-section";
import { FormsContext, useForms } from "@/client/kit/rule-tables/use-forms";
import { goToHash, useHash } from "@/client/kit/rule-tables/use-hash";

interface Place {
  /** The address's hash. */
  value: string;
  title: string;
}

export function RulesScreen({ rulebook }: { rulebook: ReactNode }): ReactNode {
  const ui = useTranslations("ui");
  const { access } = useTable();
  const { data, error, reload } = useLoad(useViewer().role, () => api.rules.forms.query(access));
  if (data)
    return (
      <FormsContext value={data}>
        <Sections rulebook={rulebook} />
      </FormsContext>
    );
  if (!error) return <Loading />;
  return (
    <EmptyState title={error} className="m-4">
      <Button onClick={reload}>{ui("retry")}</Button>
    </EmptyState>
  );
}

function Sections({ rulebook }: { rulebook: ReactNode }): ReactNode {
  const t = useTranslations("houseRules");
  const locale = useLocale();
  const localized = useLocalized();
  const { tables } = useForms();
  const { archived } = useCampaign();
  const editable = useViewer().role === "gm" && !archived;
  const hash = useHash();

  const general: Place[] = [
    { value: "rulebook", title: t("rulebook") },
    { value: "settings", title: t("settings") },
  ];
  const listed = tables
    .map(({ name, title }) => ({ value: `table-${name}`, title: localized(title) }))
    .sort((a, b) => a.title.localeCompare(b.title, locale));
  const table = tables.find(({ name }) => hash === `table-${name}`);
  const current = table || hash === "settings" ? hash : "rulebook";

  const top = useRef<HTMLDivElement>(null);
  useEffect(() => {
    // The rulebook scrolls to a rule by itself.
    if (document.getElementById(hash) === null) top.current?.scrollIntoView();
  }, [hash]);

  return (
    <div
      ref={top}
      className="mx-auto flex w-full max-w-7xl flex-col gap-3 p-4 md:flex-row md:items-start md:gap-6"
    >
      <nav
        aria-label={t("contents")}
        className="sticky top-4 hidden max-h-[calc(100dvh-7rem)] w-56 shrink-0 flex-col overflow-y-auto md:flex"
      >
        <Links places={general} current={current} />
        <Eyebrow className="mt-4 mb-1 px-3">{t("tables")}</Eyebrow>
        <Links places={listed} current={current} />
      </nav>
      <SelectField
        className="md:hidden"
        label={t("contents")}
        hideLabel
        value={current}
        options={[...general, ...listed]}
        onChange={goToHash}
      />
      <div className="@container flex min-w-0 flex-1 flex-col gap-3">
        {table && <TableSection key={table.name} form={table} editable={editable} />}
        {current === "rulebook" && rulebook}
        {current === "settings" && <SettingsSection editable={editable} />}
      </div>
    </div>
  );
}

function Links({ places, current }: { places: readonly Place[]; current: string }): ReactNode {
  return places.map(({ value, title }) => (
    <a
      key={value}
      href={`#${value}`}
      aria-current={value === current ? "page" : undefined}
      className={clsx(
        "flex min-h-9 shrink-0 items-center rounded-[10px] px-3 py-1 leading-5 -outline-offset-2 pointer-coarse:min-h-11",
        value === current ? "bg-raised font-bold" : "text-quiet hover:text-text",
      )}
    >
      {title}
    </a>
  ));
}

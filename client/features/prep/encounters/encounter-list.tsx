import { Play, Plus } from "lucide-react";
import { useLocale, useTranslations } from "next-intl";
import { useRouter } from "next/navigation";
import { useState, type ReactNode } from "react";
import { useCampaign, useCommand, useView } from "@/client/kit/hooks";
import { Button } from "@/client/ui/button";
import { Dialog } from "@/client/ui/dialog";
import { OptionCard } from "@/client/ui/option";
import type { Characters } from "@/rules/core/characters/character";
import { noteOn } from "@/rules/core/notes/lookup";
import type { Encounter, Encounters } from "@/rules/core/prep/encounters";
import { CardGrid, PrepCard } from "@/client/kit/prep/prep-card";
import { NothingFound, SearchBar, useSearch } from "../search";
import { EncounterForm } from "./encounter-form";
import { useEncounterKinds } from "./kinds";

function useEncounters(): (Encounter & { summary: string })[] {
  const t = useTranslations();
  const kinds = useEncounterKinds();
  const view = useView();
  return view
    .all<Encounters>("encounter")
    .toSorted((a, b) => a.added - b.added || (a.name < b.name ? -1 : 1))
    .map((encounter) => {
      const label = kinds.find(({ kind }) => kind === encounter.kind)?.label;
      const foes = encounter.foes.map(({ name, count, hidden, copyOf }) =>
        copyOf && !view.find<Characters>("character", copyOf)
          ? t("prep.encounters.gone", { name })
          : t("prep.encounters.group", { name, count, hidden: String(hidden) }),
      );
      return { ...encounter, summary: `${label ? t(label) : encounter.kind} · ${foes.join(", ")}` };
    });
}

/** It stays busy once started: the way back to the table takes long enough for a second tap. */
function useStart(
  encounterId: string,
  onStarted: () => void,
): { start: () => Promise<void>; busy: boolean } {
  const locale = useLocale();
  const { send, busy } = useCommand();
  const [started, setStarted] = useState(false);
  async function start(): Promise<void> {
    if (!(await send({ type: "encounter.start", encounterId, locale }))) return;
    setStarted(true);
    onStarted();
  }
  return { start, busy: busy || started };
}

/** The short list in the desk's menu. */
export function EncounterStarter({ onClose }: { onClose: () => void }): ReactNode {
  return useEncounters().map(({ id, name, summary }) => (
    <StartOption key={id} id={id} name={name} summary={summary} onStarted={onClose} />
  ));
}

function StartOption({
  id,
  name,
  summary,
  onStarted,
}: {
  id: string;
  name: string;
  summary: string;
  onStarted: () => void;
}): ReactNode {
  const { start, busy } = useStart(id, onStarted);
  return (
    <OptionCard
      title={name}
      detail={summary}
      trailing={<Play aria-hidden size={18} />}
      busy={busy}
      onClick={start}
    />
  );
}

function StartButton({ id }: { id: string }): ReactNode {
  const t = useTranslations("prep.encounters");
  const router = useRouter();
  const campaignId = useCampaign().id;
  const { start, busy } = useStart(id, () => router.push(`/c/${campaignId}`));
  return (
    <Button busy={busy} onClick={start}>
      <Play aria-hidden size={16} className="text-amber" />
      {t("start")}
    </Button>
  );
}

export function EncounterList(): ReactNode {
  const t = useTranslations("prep");
  const view = useView();
  const search = useSearch();
  const found = useEncounters().filter(
    ({ id, name, summary }) => search.finds(name, summary, noteOn(view, id)) || search.findsIn(id),
  );
  const [editing, setEditing] = useState<Encounter | "new">();
  const close = (): void => setEditing(undefined);
  return (
    <>
      <SearchBar search={search}>
        <Button variant="primary" onClick={() => setEditing("new")}>
          <Plus aria-hidden size={18} />
          {t("encounters.add")}
        </Button>
      </SearchBar>
      {found.length === 0 && (
        <NothingFound
          search={search}
          title={t("encounters.empty")}
          hint={t("encounters.emptyText")}
        />
      )}
      <CardGrid>
        {found.map((encounter) => (
          <PrepCard
            key={encounter.id}
            name={encounter.name}
            detail={encounter.summary}
            subject={encounter.id}
            menu={[]}
            removal={{ type: "encounter.remove", encounterId: encounter.id }}
          >
            <StartButton id={encounter.id} />
            <Button variant="ghost" onClick={() => setEditing(encounter)}>
              {t("edit")}
            </Button>
          </PrepCard>
        ))}
      </CardGrid>
      {editing && (
        <Dialog title={editing === "new" ? t("encounters.add") : editing.name} onClose={close}>
          <EncounterForm encounter={editing === "new" ? undefined : editing} onClose={close} />
        </Dialog>
      )}
    </>
  );
}

import { ArrowDownUp, Download } from "lucide-react";
import { useEffect, useState, type ReactNode } from "react";
import { useCall } from "@/client/api/use-call";
import { useCampaign, useSlots, useTable } from "@/client/kit/hooks";
import { useWords } from "@/client/kit/words";
import { Button } from "@/client/ui/button";
import { Segmented } from "@/client/ui/choices";
import { ErrorText, TextField } from "@/client/ui/fields";
import { LIMITS } from "@/rules/core/limits";
import { download } from "./download";
import { rangeOf, type Evening } from "./evening";
import { EveningRecap } from "./evening-recap";
import { FoundList } from "./found-list";
import { searchAll, type Search } from "./search";
import { useSceneNames } from "@/client/kit/scenes/names";
import { SceneFilter } from "./scene-filter";

const FILTERS = ["all", "roll", "talk", "event", "pinned"] as const;
const TYPING_PAUSE_MS = 250;

/** The log itself: searched, filtered and downloaded. */
export function Story({
  evenings,
  evening,
}: {
  evenings: Evening[];
  evening: Evening | undefined;
}): ReactNode {
  const words = useWords();
  const { t } = words;
  const slots = useSlots();
  const { access } = useTable();
  const { name } = useCampaign();
  const [typed, setTyped] = useState("");
  const [query, setQuery] = useState("");
  const [filter, setFilter] = useState<(typeof FILTERS)[number]>("all");
  const [chosenSort, setSort] = useState<"oldest" | "newest">();
  const [sceneId, setSceneId] = useState<string>();
  const sceneName = useSceneNames();
  const saving = useCall();

  useEffect(() => {
    const timer = setTimeout(() => setQuery(typed.trim()), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [typed]);

  // One evening or scene reads as a story; of the whole campaign, the end is wanted first.
  const order = chosenSort ?? (evening || sceneId ? "oldest" : "newest");
  const kinds = slots.entries
    .filter(({ group = "roll" }) => group === filter)
    .map(({ kind }) => kind);
  const search: Search = {
    ...access,
    ...rangeOf(evening),
    query,
    order,
    sceneId,
    pinned: filter === "pinned",
    kinds: filter === "all" || filter === "pinned" ? undefined : kinds,
  };

  const withRecap = evening?.recapId && !query && !sceneId && filter === "all";

  async function save(): Promise<void> {
    const recaps = withRecap
      ? await searchAll({ ...access, from: evening?.start.seq, kinds: ["recap"] })
      : [];
    const found = await searchAll(search);
    const later = recaps.filter(
      ({ id }) => id === evening?.recapId && !found.some((entry) => entry.id === id),
    );
    const title = sceneId ? `${name}: ${sceneName(sceneId)}` : name;
    await download(
      access.campaignId,
      { title, entries: [...found, ...later], evenings, sceneName },
      slots,
      words,
    );
  }

  return (
    <>
      <div role="search" className="flex flex-col gap-2 print:hidden">
        <div className="flex items-start">
          <TextField
            type="search"
            hideLabel
            className="mr-1 min-w-0 flex-1"
            label={t("chronicle.search")}
            placeholder={t("chronicle.search")}
            maxLength={LIMITS.line}
            value={typed}
            onChange={setTyped}
          />
          <Button
            variant="ghost"
            className="text-sm"
            onClick={() => setSort(order === "oldest" ? "newest" : "oldest")}
          >
            <ArrowDownUp aria-hidden size={16} className="shrink-0" />
            <span className="@max-lg:sr-only">{t(`chronicle.order.${order}`)}</span>
          </Button>
          <Button
            variant="ghost"
            className="text-sm"
            busy={saving.busy}
            onClick={() => void saving.run(save)}
          >
            <Download aria-hidden size={16} className="shrink-0" />
            <span className="@max-lg:sr-only">{t("chronicle.download")}</span>
          </Button>
        </div>
        <Segmented
          hideLabel
          label={t("chronicle.filter.label")}
          options={FILTERS.map((value) => ({ value, title: t(`chronicle.filter.${value}`) }))}
          value={filter}
          onChange={setFilter}
        />
        <SceneFilter sceneId={sceneId} onChange={setSceneId} />
        <ErrorText>{saving.error}</ErrorText>
      </div>
      {withRecap && <EveningRecap evening={evening} />}
      <FoundList search={search} evenings={evenings} />
    </>
  );
}

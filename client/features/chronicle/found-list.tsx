import { Pin } from "lucide-react";
import { Fragment, type ReactNode } from "react";
import { useCommand, useViewer } from "@/client/kit/hooks";
import { Entry } from "@/client/kit/entries/entry";
import { useWords } from "@/client/kit/words";
import { Button, IconButton } from "@/client/ui/button";
import { EmptyState, Loading } from "@/client/ui/empty-state";
import { ErrorText } from "@/client/ui/fields";
import { Eyebrow, Heading } from "@/client/ui/headings";
import type { EntryView } from "@/rules/core/protocol";
import { eveningName, eveningOf, type Evening } from "./evening";
import type { Search } from "./search";
import { underPosts } from "./under-posts";
import { useFound } from "./use-found";
import { useSceneNames } from "@/client/kit/scenes/names";
import { sceneCaptions } from "@/client/kit/scenes/captions";

function PinButton({ entry: { id, pinned } }: { entry: EntryView }): ReactNode {
  const { t } = useWords();
  const { send, busy } = useCommand();
  return (
    <IconButton
      label={t(pinned ? "log.unpin" : "log.pin")}
      busy={busy}
      className="-mr-2 print:hidden"
      onClick={() => void send({ type: "entry.pin", entryId: id, pinned: !pinned })}
    >
      <Pin aria-hidden size={16} className={pinned ? "fill-amber text-amber" : undefined} />
    </IconButton>
  );
}

export function FoundList({
  search,
  evenings,
}: {
  search: Search;
  evenings: Evening[];
}): ReactNode {
  const words = useWords();
  const { t } = words;
  const { entries, loading, error, reload, more } = useFound(search);
  const pins = useViewer().role !== "spectator";
  const narrowed = search.query || search.kinds || search.pinned;
  const rows = underPosts(entries ?? [], search.order !== "oldest");
  const captions = sceneCaptions(
    rows.map(({ entry }) => entry),
    useSceneNames(),
  );
  const sections = rows.map(({ entry }) => eveningName(eveningOf(evenings, entry), words));
  return (
    <section
      aria-label={t("chronicle.entries")}
      aria-busy={loading}
      className="flex flex-col gap-2.5"
    >
      {rows.map(({ entry, attached }, index) => (
        <Fragment key={entry.id}>
          {evenings.length > 0 && sections[index] !== sections[index - 1] && (
            <Heading as="h3" size="small" className="mt-2">
              {sections[index]}
            </Heading>
          )}
          {captions.get(entry.id) && <Eyebrow>{captions.get(entry.id)}</Eyebrow>}
          <div role="group" className="grid grid-cols-[minmax(0,1fr)_auto] items-center gap-1">
            <Entry entry={entry} menu={false} attached={attached} />
            {pins && <PinButton entry={entry} />}
          </div>
        </Fragment>
      ))}
      {!entries && !error && <Loading />}
      {entries?.length === 0 && (
        <EmptyState
          title={t(narrowed ? "chronicle.noMatch" : "log.empty")}
          hint={t(narrowed ? "chronicle.noMatchHint" : "chronicle.emptyHint")}
        />
      )}
      <ErrorText>{error}</ErrorText>
      {error && !entries && <Button onClick={reload}>{t("ui.retry")}</Button>}
      {more && (
        <Button busy={more.busy} onClick={more.load} className="print:hidden">
          {t("chronicle.more")}
        </Button>
      )}
    </section>
  );
}

import { Folder, Plus } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useMemo, useState } from "react";
import { useFromView, useSlots } from "@/client/kit/hooks";
import { Parts } from "@/client/kit/slots/parts";
import { Button } from "@/client/ui/button";
import { Disclosure } from "@/client/ui/disclosure";
import { EmptyState } from "@/client/ui/empty-state";
import { TextField } from "@/client/ui/fields";
import type { PageHead, Pages } from "@/rules/core/pages/page";
import { folderOf } from "@/rules/core/pages/paths";
import { matching } from "./matching";

const NAMES = new Intl.Collator(["ru", "en"], { numeric: true, sensitivity: "base" });
/** With no more pages than this, every folder starts open. */
const FEW = 30;
const MOST_FOUND = 50;

interface Choosing {
  currentId: string | undefined;
  onOpen: (pageId: string) => void;
}

function Row({
  page,
  detail,
  currentId,
  onOpen,
}: Choosing & { page: PageHead; detail?: string }): ReactNode {
  return (
    <li>
      <button
        type="button"
        aria-current={page.id === currentId ? "page" : undefined}
        className="min-h-11 w-full rounded-lg px-2 py-1 text-left hover:bg-raised aria-[current]:bg-amber-wash aria-[current]:font-bold wide:pointer-fine:min-h-8"
        onClick={() => onOpen(page.id)}
      >
        {page.title} {detail && <span className="block text-xs text-quiet">{detail}</span>}
      </button>
    </li>
  );
}

interface LevelProps extends Choosing {
  pages: readonly PageHead[];
  depth: number;
  unfolded: boolean;
}

/** What is in a folder is drawn only once it is opened. */
function Branch({ name, ...level }: LevelProps & { name: string }): ReactNode {
  const [open, setOpen] = useState(
    level.unfolded || level.pages.some(({ id }) => id === level.currentId),
  );
  return (
    <li>
      <Disclosure
        open={open}
        className="pl-2 wide:pointer-fine:[&>summary]:min-h-8"
        onToggle={({ currentTarget }) => setOpen(currentTarget.open)}
        summary={
          <span className="flex items-center gap-1.5">
            <Folder aria-hidden size={16} className="shrink-0" />{" "}
            <span className="min-w-0">{name}</span>
          </span>
        }
      >
        {open && (
          <div className="ml-2 border-l pl-1">
            <Level {...level} unfolded={level.pages.length <= FEW} />
          </div>
        )}
      </Disclosure>
    </li>
  );
}

function Level({ pages, depth, unfolded, ...choosing }: LevelProps): ReactNode {
  const folders = new Map<string, PageHead[]>();
  const own = pages.filter((page) => {
    const name = page.path.split("/").slice(0, -1)[depth];
    if (name === undefined) return true;
    folders
      .set(name, folders.get(name) ?? [])
      .get(name)
      ?.push(page);
    return false;
  });
  return (
    <ul>
      {own.map((page) => (
        <Row key={page.id} page={page} {...choosing} />
      ))}
      {[...folders].map(([name, inside]) => (
        <Branch
          key={name}
          name={name}
          pages={inside}
          depth={depth + 1}
          unfolded={unfolded || folders.size === 1}
          {...choosing}
        />
      ))}
    </ul>
  );
}

/** `onAdd` gets the folder that a new page would start in. */
export function Contents({
  onAdd,
  ...choosing
}: Choosing & { onAdd: (path: string) => void }): ReactNode {
  const t = useTranslations();
  const { scenarioTools } = useSlots();
  const all = useFromView((view) => view.all<Pages>("page"));
  const pages = useMemo(() => all.toSorted((a, b) => NAMES.compare(a.path, b.path)), [all]);
  const [query, setQuery] = useState("");
  const found =
    query.trim() && matching(pages, query, ({ title, path, aliases }) => [title, path, ...aliases]);
  const folder = folderOf(pages.find(({ id }) => id === choosing.currentId)?.path ?? "");
  return (
    <>
      <div className="flex flex-wrap gap-2 text-sm">
        <Button variant="primary" onClick={() => onAdd(folder && `${folder}/`)}>
          <Plus aria-hidden size={18} />
          {t("pages.add")}
        </Button>
        <Parts of={scenarioTools} props={{}} />
      </div>
      {pages.length === 0 ? (
        <EmptyState title={t("pages.empty")} hint={t("pages.emptyHint")} />
      ) : (
        <TextField
          type="search"
          hideLabel
          label={t("pages.filter")}
          placeholder={t("pages.filter")}
          value={query}
          onChange={setQuery}
        />
      )}
      {found === "" ? (
        <Level pages={pages} depth={0} unfolded={pages.length <= FEW} {...choosing} />
      ) : (
        <ul>
          {found.slice(0, MOST_FOUND).map((page) => (
            <Row key={page.id} page={page} detail={folderOf(page.path)} {...choosing} />
          ))}
          {found.length === 0 && <li className="text-quiet">{t("prep.nothingFound")}</li>}
        </ul>
      )}
    </>
  );
}

import { ArrowLeft, List, Pencil } from "lucide-react";
import { useTranslations } from "next-intl";
import { useRouter } from "next/navigation";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { useCampaign, useCommand, useSlots, useTable, useView } from "@/client/kit/hooks";
import { useReading } from "@/client/kit/pages/middle";
import { usePageText } from "@/client/kit/pages/texts";
import { WithText } from "@/client/kit/pages/with-text";
import { Parts } from "@/client/kit/slots/parts";
import { Button, IconButton } from "@/client/ui/button";
import { ConfirmDialog } from "@/client/ui/dialog";
import { Eyebrow, Heading } from "@/client/ui/headings";
import { Menu } from "@/client/ui/menu";
import { useStored } from "@/client/ui/stored";
import type { PageHead } from "@/rules/core/pages/page";
import { fold, folderOf } from "@/rules/core/pages/paths";
import { withoutLinks } from "@/rules/core/pages/secrets";
import { targetsOf } from "@/rules/core/pages/targets";
import { Backlinks } from "./backlinks";
import { draftName } from "./editing/draft-name";
import type { Editing } from "./editing/editor";
import { SetScene } from "./playing/set-scene";
import { ThingButton } from "./playing/thing-button";
import { PageBody } from "./reading/page-body";
import { type Trail, useTrail } from "./trail";

interface OpenPageProps {
  page: PageHead;
  trail: Trail;
  atDesk: boolean;
  /** The contents stand beside it. */
  beside: boolean;
  onEdit: (editing: Editing) => void;
}

function bare(heading: string): string {
  return fold(withoutLinks(heading).replace(/[^\p{L}\p{N}]+/gu, " "));
}

function PageMenu({ page, atDesk }: Pick<OpenPageProps, "page" | "atDesk">): ReactNode {
  const t = useTranslations();
  const router = useRouter();
  const { id } = useCampaign();
  const desk = useTrail("desk");
  const [, read] = useReading();
  const { send, busy } = useCommand();
  const [asking, setAsking] = useState(false);
  function play(): void {
    desk.go({ pageId: page.id });
    read(true);
    router.push(`/c/${id}`);
  }
  return (
    <>
      <Menu
        label={t("prep.menu", { name: page.title })}
        className="-mr-2"
        items={[
          !atDesk && { label: t("pages.play"), onSelect: play },
          { label: t("prep.delete"), danger: true, onSelect: () => setAsking(true) },
        ]}
      />
      {asking && (
        <ConfirmDialog
          title={t("prep.deleteTitle", { name: page.title })}
          action={t("prep.delete")}
          busy={busy}
          onConfirm={() => void send({ type: "page.remove", pageId: page.id })}
          onClose={() => setAsking(false)}
        >
          {t(page.handoutId ? "pages.deleteHandout" : "pages.deleteHint")}
        </ConfirmDialog>
      )}
    </>
  );
}

export function OpenPage({ page, trail, atDesk, beside, onEdit }: OpenPageProps): ReactNode {
  const t = useTranslations();
  const { pageTools } = useSlots();
  const fetched = usePageText(page.id);
  const thing = targetsOf(useView())("", page.path)?.thing;
  const [drafted] = useStored(useTable().storage.draftKey(draftName(page.id)));
  const { archived } = useCampaign();
  const live = atDesk && !archived;
  const head = useRef<HTMLDivElement>(null);
  const body = useRef<HTMLDivElement>(null);
  const stop = trail.stops.at(-1);
  const loaded = fetched.data !== undefined;

  useEffect(() => {
    const places = [...(body.current?.querySelectorAll<HTMLElement>("[data-place]") ?? [])];
    const wanted = bare(stop?.place?.split("#").at(-1) ?? "");
    const place = wanted && places.find(({ dataset }) => bare(dataset.place ?? "") === wanted);
    (place || head.current)?.scrollIntoView({ block: place ? "start" : "nearest" });
    // The link that led here is gone, and the keyboard goes on from the new page.
    if (document.activeElement === document.body) head.current?.focus({ preventScroll: true });
  }, [stop, loaded]);

  return (
    <>
      <div
        ref={head}
        tabIndex={-1}
        className="flex shrink-0 scroll-mt-6 flex-wrap items-center gap-x-1 outline-none"
      >
        {trail.stops.length > 1 && (
          <IconButton label={t("pages.back")} className="-ml-2" onClick={trail.back}>
            <ArrowLeft aria-hidden size={20} />
          </IconButton>
        )}
        <div className="min-w-0 flex-1">
          <Eyebrow className="truncate empty:hidden">
            {folderOf(page.path).replaceAll("/", " › ")}
          </Eyebrow>
          <Heading className="line-clamp-3 leading-7 @max-md:text-xl @max-md:leading-6">
            {page.title}
          </Heading>
        </div>
        {!beside && (
          <Button
            aria-label={t("pages.contents")}
            className="text-sm @max-xl:px-0"
            onClick={() => trail.go({ pageId: null })}
          >
            <List aria-hidden size={18} />
            <span className="@max-xl:hidden">{t("pages.contents")}</span>
          </Button>
        )}
        <Button
          aria-label={t(drafted ? "pages.drafted" : "prep.edit")}
          variant={drafted ? "primary" : "plain"}
          className="text-sm @max-xl:px-0"
          onClick={() => onEdit({ pageId: page.id, path: page.path })}
        >
          <Pencil aria-hidden size={16} />
          <span className="@max-xl:hidden">{t(drafted ? "pages.drafted" : "prep.edit")}</span>
        </Button>
        <PageMenu page={page} atDesk={atDesk} />
      </div>
      <div
        ref={body}
        tabIndex={0}
        className="relative flex flex-col gap-3 staged:-mx-1 staged:px-1 -outline-offset-2 *:shrink-0 staged:min-h-0 staged:grow staged:basis-0 staged:overflow-y-auto"
      >
        <WithText of={fetched}>
          {(saved) => (
            <>
              <div className="flex flex-wrap items-center gap-2 empty:hidden">
                {thing && live && <ThingButton thing={thing} pageId={page.id} />}
                {!thing && live && !page.subject && <SetScene title={page.title} />}
                {!archived && <Parts of={pageTools} props={{ page, text: saved.text }} />}
              </div>
              <PageBody
                page={page}
                {...saved}
                live={live}
                onGo={trail.go}
                onAdd={(path) => onEdit({ path })}
              />
              <Backlinks pageId={page.id} onGo={trail.go} />
            </>
          )}
        </WithText>
      </div>
    </>
  );
}

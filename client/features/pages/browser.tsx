import { clsx } from "clsx";
import { useTranslations } from "next-intl";
import { type ReactNode, Suspense, useState } from "react";
import { useFromView } from "@/client/kit/hooks";
import { lazily } from "@/client/kit/slots/slots";
import { cardClass } from "@/client/ui/card";
import { useWide } from "@/client/ui/device";
import { EmptyState, Loading } from "@/client/ui/empty-state";
import type { Pages } from "@/rules/core/pages/page";
import { Contents } from "./contents";
import type { Editing } from "./editing/editor";
import { OpenPage } from "./open-page";
import type { Trail } from "./trail";

const Editor = lazily(async () => (await import("./editing/editor")).Editor);

/** The contents or one page; in a wide Prep, both. Only at the desk does a page have its buttons. */
export function Browser({ trail, atDesk }: { trail: Trail; atDesk: boolean }): ReactNode {
  const t = useTranslations("pages");
  const stop = trail.stops.at(-1);
  const page = useFromView((view) => view.find<Pages>("page", stop?.pageId ?? ""));
  const any = useFromView((view) => view.all<Pages>("page").length > 0);
  const both = useWide() && !atDesk && any;
  const [editing, edit] = useState<Editing>();
  const open = (pageId: string): void => trail.go({ pageId });
  const frame = clsx(
    cardClass(),
    "flex flex-col gap-3 @xl:px-5",
    atDesk &&
      "max-wide:border-0 max-wide:bg-transparent max-wide:p-0! staged:min-h-64 staged:flex-1",
  );
  return (
    <div className={both ? "grid grid-cols-[20rem_minmax(0,1fr)] items-start gap-4" : "contents"}>
      {(both || !page) && (
        <nav
          aria-label={t("contents")}
          className={clsx(frame, "staged:overflow-y-auto *:shrink-0", both && "px-3!")}
        >
          <Contents currentId={page?.id} onOpen={open} onAdd={(path) => edit({ path })} />
        </nav>
      )}
      {page && (
        <section aria-label={page.title} className={frame}>
          <Suspense fallback={<Loading />}>
            <OpenPage
              key={page.id}
              page={page}
              trail={trail}
              atDesk={atDesk}
              beside={both}
              onEdit={edit}
            />
          </Suspense>
        </section>
      )}
      {both && !page && <EmptyState title={t("choose")} hint={t("chooseHint")} />}
      {editing && (
        <Suspense>
          <Editor {...editing} onMade={open} onClose={() => edit(undefined)} />
        </Suspense>
      )}
    </div>
  );
}

import { ArrowDown } from "lucide-react";
import { useTranslations } from "next-intl";
import { Fragment, useEffect, useEffectEvent, useRef, type ReactNode } from "react";
import { useCall } from "@/client/api/use-call";
import { sceneCaptions } from "@/client/kit/scenes/captions";
import { useSceneNames } from "@/client/kit/scenes/names";
import { Eyebrow } from "@/client/ui/headings";
import { Unsent } from "@/client/kit/unsent";
import { Button } from "@/client/ui/button";
import { EmptyState } from "@/client/ui/empty-state";
import { ErrorText } from "@/client/ui/fields";
import { useCampaign, useTable, useViewer } from "@/client/kit/hooks";
import { Composer } from "./composer";
import { Entry } from "@/client/kit/entries/entry";
import { useLogWindow } from "./use-log-window";
import type { LogProps } from "@/client/kit/slots/slots";

export function Log({ actions, icons, folded }: LogProps): ReactNode {
  const t = useTranslations("log");
  const box = useRef<HTMLDivElement>(null);
  const { shown, firstUnread, hasEarlier, away, unread, showEarlier, showLatest } =
    useLogWindow(box);
  const earlier = useCall();
  const { readOnly, store } = useTable();
  const { archived } = useCampaign();
  const speaks = useViewer().role !== "spectator" && !readOnly && !archived;

  const captions = sceneCaptions(shown, useSceneNames());
  const posted = new Set(shown.filter(({ kind }) => kind === "post").map(({ seq }) => seq));

  const onOwnEntry = useEffectEvent(showLatest);
  useEffect(
    () =>
      store.subscribe(({ echo, late }, before) => {
        if (late) return;
        if (echo !== before.echo && echo?.entries.length && box.current?.clientHeight) onOwnEntry();
      }),
    [store],
  );

  return (
    <>
      <div hidden={folded} className="relative flex min-h-0 flex-1 flex-col">
        <div
          ref={box}
          role="log"
          aria-live="off"
          aria-label={t("title")}
          tabIndex={0}
          className="relative flex-1 overflow-x-hidden overflow-y-auto -outline-offset-2 [overflow-anchor:none]"
        >
          <div className="flex flex-col gap-2.5 px-4 pt-4 pb-2 wide:px-2 wide:pt-3.5">
            {hasEarlier && (
              <Button
                variant="ghost"
                busy={earlier.busy}
                onClick={() => void earlier.run(showEarlier)}
              >
                {t("earlier")}
              </Button>
            )}
            <ErrorText>{earlier.error}</ErrorText>
            {shown.length === 0 && !hasEarlier && (
              <EmptyState title={t("empty")} hint={t(speaks ? "emptyHint" : "emptyWatching")} />
            )}
            {shown.map((entry) => (
              <Fragment key={entry.id}>
                {entry.id === firstUnread && (
                  <p className="flex items-center gap-2 text-xs font-bold text-amber after:flex-1 after:border-t after:border-amber">
                    {t("new")}
                  </p>
                )}
                {captions.has(entry.id) && (
                  <Eyebrow className="px-3">{captions.get(entry.id)}</Eyebrow>
                )}
                <Entry entry={entry} attached={entry.kind !== "post" && posted.has(entry.seq)} />
              </Fragment>
            ))}
            {speaks && <Unsent names={["chat", "post"]} />}
          </div>
        </div>
        {away && (
          <Button
            className="absolute right-4 bottom-2 z-20 shadow-xl"
            variant={unread > 0 ? "primary" : "plain"}
            onClick={showLatest}
          >
            <ArrowDown aria-hidden size={16} />
            {t("latest", { unread })}
          </Button>
        )}
      </div>
      {speaks && <Composer actions={actions} icons={icons} />}
    </>
  );
}

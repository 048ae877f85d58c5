import { useTranslations } from "next-intl";
import { useEffect, type ReactNode } from "react";
import type { Characters } from "@/rules/core/characters/character";
import { isFor, waitsIn } from "@/rules/core/waits/waiting";
import { useSceneMarks } from "../entries/read-mark";
import { useTable, useTableState, useView } from "../hooks";
import { WaitAge } from "../waits/wait-age";

const MOST_UNREAD_FETCHED = 3000;

function useUnread(sceneId: string): number {
  const { loadOlder } = useTable();
  const mark = useSceneMarks()[0](sceneId);
  const { unread, missing } = useTableState(({ replica: { entries }, older }) => ({
    unread: entries.filter((entry) => entry.sceneId === sceneId && entry.seq > mark).length,
    missing:
      mark > 0 && (entries[0]?.seq ?? 0) > mark && entries.length < MOST_UNREAD_FETCHED && older,
  }));
  useEffect(() => {
    // A failure only leaves the count short.
    if (missing) loadOlder().catch(() => undefined);
  }, [missing, loadOlder]);
  return unread;
}

/** What is unread in a scene that is not on the page, and who has waited there the longest. */
export function SceneNews({ sceneId }: { sceneId: string }): ReactNode {
  const t = useTranslations("scenes");
  const view = useView();
  const unread = useUnread(sceneId);
  const there = view.at(sceneId);
  const waits = waitsIn(there).filter((wait) => wait.sceneId === sceneId);
  const own = waits.find((wait) => isFor(view.viewer, wait));
  const wait = own ?? waits[0];
  const name = there.find<Characters>("character", wait?.characterId ?? "")?.name;
  return (
    <>
      {unread > 0 && sceneId !== view.sceneId && (
        <span className="rounded-full border border-amber px-1.5 text-xs font-bold text-amber">
          {t("unread", { count: unread })}
        </span>
      )}{" "}
      {wait && (
        <span className={own ? "text-xs font-bold text-amber" : "text-xs font-normal text-quiet"}>
          {own ? t("waitsForYou") : wait.seatId && name ? t("waitsFor", { name }) : t("waitsForGm")}{" "}
          <WaitAge wait={wait} />
        </span>
      )}
    </>
  );
}

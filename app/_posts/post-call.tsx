import { useTranslations } from "next-intl";
import { use, type ReactNode } from "react";
import { SendContext } from "@/app/_table/context";
import { useTableState } from "@/app/_table/hooks";
import { Entry } from "@/app/_table/log/entry";
import { useWriter } from "@/app/_table/writer";
import { Button } from "@/app/_ui/button";
import { Card } from "@/app/_ui/card";

export function WriteButton({ characterId }: { characterId: string | null }): ReactNode {
  const t = useTranslations("posts");
  const write = useWriter();
  return (
    <Button variant="primary" onClick={() => write(characterId)}>
      {t("write")}
    </Button>
  );
}

export function PostCall({ character }: { character: { id: string } }): ReactNode {
  const t = useTranslations("posts");
  const latest = useTableState(({ replica }) =>
    replica.entries.findLast(({ kind }) => kind === "post"),
  );
  // Inside a post's own choice of action there is nothing to call for.
  if (use(SendContext)) return null;
  return (
    <>
      <Card tone="amber" className="flex flex-wrap items-center justify-between gap-2">
        <strong className="text-amber">{t("awaited")}</strong>
        <WriteButton characterId={character.id} />
      </Card>
      {/* What is to be answered, where the log is behind another tab. */}
      {latest && (
        <div className="wide:hidden">
          <Entry entry={latest} menu={false} />
        </div>
      )}
    </>
  );
}

import { useTranslations } from "next-intl";
import { use, type ReactNode } from "react";
import { SendContext } from "@/client/kit/context";
import { useWriter } from "@/client/kit/writer";
import { Button } from "@/client/ui/button";
import { Card } from "@/client/ui/card";

function WriteButton({ characterId }: { characterId: string | null }): ReactNode {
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
  // Inside a post's own choice of action there is nothing to call for.
  if (use(SendContext)) return null;
  return (
    <Card tone="amber" className="flex flex-wrap items-center justify-between gap-2">
      <strong className="text-amber">{t("awaited")}</strong>
      <WriteButton characterId={character.id} />
    </Card>
  );
}

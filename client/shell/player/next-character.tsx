import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useSlots } from "@/client/kit/hooks";
import type { CharacterProps } from "@/client/kit/slots/slots";
import { useTools } from "@/client/kit/slots/tools";
import { Button } from "@/client/ui/button";
import { Card } from "@/client/ui/card";

/** For a player who has nobody left alive. */
export function NextCharacter({ character: { name } }: CharacterProps): ReactNode {
  const t = useTranslations("table.picker");
  const { items, dialog } = useTools(
    useSlots().tools.filter(({ id }) => id === "add-character"),
    {},
  );
  return items.map(({ tool, onSelect }) => (
    <Card key={tool.id} tone="amber" className="flex flex-col gap-2">
      <p>{t("afterDeath", { name })}</p>
      <Button variant="primary" size="large" onClick={onSelect}>
        {t("next")}
      </Button>
      {dialog}
    </Card>
  ));
}

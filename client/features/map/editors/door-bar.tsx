import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { CommandButton } from "@/client/kit/command-button";
import { useCommand } from "@/client/kit/hooks";
import { Checkbox } from "@/client/ui/fields";
import type { Door } from "@/rules/core/map/shelves";

/** What the GM can do with the selected door. */
export function DoorBar({ mapId, door }: { mapId: string; door: Door }): ReactNode {
  const t = useTranslations("map.door");
  const { send } = useCommand();
  const { id: doorId, open, locked = false, secret = false } = door;
  const command = { type: "door.set", mapId, doorId } as const;
  return (
    <div role="group" aria-label={t("selected")} className="flex flex-wrap items-center gap-x-4">
      <CommandButton command={{ ...command, open: !open }}>
        {t(open ? "close" : "open", { side: "only" })}
      </CommandButton>
      <Checkbox
        label={t("locked")}
        checked={locked}
        onChange={(value) => void send({ ...command, locked: value })}
      />
      <Checkbox
        label={t("secret")}
        checked={secret}
        onChange={(value) => void send({ ...command, secret: value })}
      />
    </div>
  );
}

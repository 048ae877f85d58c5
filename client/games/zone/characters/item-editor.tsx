import { Trash2 } from "lucide-react";
import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import { useCommand, useViewer } from "@/client/kit/hooks";
import { IconButton } from "@/client/ui/button";
import { Checkbox } from "@/client/ui/fields";
import type { SheetProps } from "../props";
import { AddItem, NO_ITEM } from "./add-item";

export function ItemEditor({ characterId, sheet }: SheetProps): ReactNode {
  const t = useTranslations("sheet");
  const { role } = useViewer();
  const { send, busy } = useCommand();
  const [item, setItem] = useState(NO_ITEM);

  async function add(): Promise<void> {
    if (await send({ type: "item.add", characterId, ...item })) setItem(NO_ITEM);
  }

  return (
    <>
      <ul className="empty:hidden">
        {sheet.items.map(({ id: itemId, name, broken }) => (
          <li key={itemId} aria-label={name} className="flex items-center gap-2">
            <span className="min-w-0 flex-1">{name}</span>
            {role === "gm" && (
              <Checkbox
                label={t("broken")}
                checked={broken}
                onChange={(value) =>
                  void send({ type: "item.update", characterId, itemId, broken: value })
                }
              />
            )}
            <IconButton
              label={t("remove", { name })}
              busy={busy}
              onClick={() => void send({ type: "item.remove", characterId, itemId })}
            >
              <Trash2 aria-hidden size={18} />
            </IconButton>
          </li>
        ))}
      </ul>
      <AddItem busy={busy} item={item} onChange={setItem} onAdd={() => void add()} />
    </>
  );
}

import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { WeightField } from "@/client/kit/things/weight-field";
import { Button } from "@/client/ui/button";
import { TextField } from "@/client/ui/fields";
import { LIMITS } from "@/rules/core/limits";
import type { Item } from "@/rules/core/things/item";

export type NewItem = Pick<Item, "name" | "grams">;
export const NO_ITEM: NewItem = { name: "", grams: 0 };

interface AddItemProps {
  item: NewItem;
  onChange: (item: NewItem) => void;
  onAdd: () => void;
}

export function AddItem({ item, onChange, onAdd }: AddItemProps): ReactNode {
  const t = useTranslations();
  return (
    <form
      className="grid grid-cols-[1fr_4.5rem_auto] items-end gap-2"
      onSubmit={(event) => {
        event.preventDefault();
        onAdd();
      }}
    >
      <TextField
        label={t("sheet.item")}
        maxLength={LIMITS.name}
        value={item.name}
        onChange={(name) => onChange({ ...item, name })}
      />
      <WeightField grams={item.grams} onChange={(grams) => onChange({ ...item, grams })} />
      <Button type="submit" disabled={!item.name.trim()}>
        {t("ui.add")}
      </Button>
    </form>
  );
}

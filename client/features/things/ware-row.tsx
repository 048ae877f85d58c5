import { Minus, Plus } from "lucide-react";
import type { ReactNode } from "react";
import { ThingFace } from "@/client/kit/things/thing-face";
import { useWords } from "@/client/kit/words";
import { IconButton } from "@/client/ui/button";
import { NumberField } from "@/client/ui/fields";
import type { Thing } from "@/rules/core/things/outfit";
import { nameOf } from "@/rules/core/things/pockets";

interface WareRowProps {
  thing: Thing;
  price: string;
  /** How many are in the basket. */
  count: number;
  onChange: (count: number) => void;
}

export function WareRow({ thing, price, count, onChange }: WareRowProps): ReactNode {
  const { t, localized } = useWords();
  const name = localized(nameOf(thing));
  return (
    <li aria-label={name} className="flex min-h-14 items-center gap-1.5 py-1.5">
      <ThingFace thing={thing} price={price} />
      {count > 0 && (
        <>
          <IconButton
            variant="plain"
            label={t("trade.less", { name })}
            onClick={() => onChange(count - 1)}
          >
            <Minus aria-hidden size={16} />
          </IconButton>
          <NumberField
            hideLabel
            className="w-14 shrink-0 [&_input]:border-amber [&_input]:px-1 [&_input]:text-center"
            label={t("trade.inBasket", { name })}
            min={1}
            max={thing.count}
            value={count}
            onChange={onChange}
          />
        </>
      )}
      <IconButton
        variant="plain"
        label={t("trade.more", { name })}
        disabled={count >= thing.count}
        onClick={() => onChange(count + 1)}
      >
        <Plus aria-hidden size={16} />
      </IconButton>
    </li>
  );
}

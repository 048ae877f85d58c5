import { X } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { DicePreview } from "@/app/_table/log/dice-preview";
import { IconButton } from "@/app/_ui/button";
import { TextField } from "@/app/_ui/fields";

export function AttachedRolls({
  rolls,
  onChange,
}: {
  rolls: string[];
  onChange: (rolls: string[]) => void;
}): ReactNode {
  const t = useTranslations("posts");
  return rolls.map((expression, index) => (
    <div key={index} className="flex items-start gap-1">
      <TextField
        className="flex-1"
        label={t("roll", { number: index + 1 })}
        value={expression}
        autoCapitalize="none"
        hint={<DicePreview expression={expression} />}
        onChange={(typed) => onChange(rolls.with(index, typed))}
      />
      <IconButton
        className="mt-5.5"
        label={t("dropRoll", { number: index + 1 })}
        onClick={() => onChange(rolls.toSpliced(index, 1))}
      >
        <X aria-hidden size={18} />
      </IconButton>
    </div>
  ));
}

import { Dices, X } from "lucide-react";
import { useTranslations } from "next-intl";
import { useRef, type ReactNode } from "react";
import { flushSync } from "react-dom";
import { DicePreview } from "@/client/kit/rolls/dice-preview";
import { Button, IconButton } from "@/client/ui/button";
import { TextField } from "@/client/ui/fields";
import { MOST_POST_ROLLS } from "@/rules/core/posts/length";

const FIRST_ROLL = "d20";

export function AttachedRolls({
  rolls,
  onChange,
}: {
  rolls: string[];
  onChange: (rolls: string[]) => void;
}): ReactNode {
  const t = useTranslations("posts");
  const end = useRef<HTMLDivElement>(null);

  function add(): void {
    flushSync(() => onChange([...rolls, rolls.at(-1) ?? FIRST_ROLL]));
    end.current?.scrollIntoView({ block: "nearest" });
  }

  return (
    <>
      {rolls.map((expression, index) => (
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
      ))}
      <div ref={end}>
        <Button disabled={rolls.length >= MOST_POST_ROLLS} onClick={add}>
          <Dices aria-hidden size={18} />
          {t("addRoll")}
        </Button>
      </div>
    </>
  );
}

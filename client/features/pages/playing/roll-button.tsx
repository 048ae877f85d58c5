import { Dices } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { WrittenRoll } from "@/rules/core/pages/rolls";
import { usePage } from "../reading/context";
import { CommandMenu } from "./command-menu";
import { Done, SmallButton } from "./small";
import { useAsking, usePresent } from "./use-asking";

const AT_REST = "rounded-md bg-raised px-1.5 py-0.5 font-sans text-sm";

interface RollButtonProps {
  words: string;
  roll: WrittenRoll;
  name: string;
}

export function RollButton({ words, roll, name }: RollButtonProps): ReactNode {
  const t = useTranslations("pages");
  const { live } = usePage();
  const { asked, ask } = useAsking(name, usePresent());
  if (!live) return <span className={AT_REST}>{words}</span>;
  const { command, odds, others } = ask(roll);
  return (
    <>
      <span className="inline-flex max-w-full items-center align-middle">
        <SmallButton
          title={t("ask")}
          className="flex-wrap gap-y-0 disabled:opacity-100"
          command={command}
        >
          {words} <span className="text-xs font-normal text-quiet">{odds}</span>
        </SmallButton>
        <CommandMenu label={t("otherWays", { name: words })} items={others} />
      </span>
      {asked && <Done>{t("asked")}</Done>}
    </>
  );
}

/** The dice of a page are the GM's own business, so only the GMs see them fall. */
export function DiceButton({ expression }: { expression: string }): ReactNode {
  const t = useTranslations("pages");
  if (!usePage().live) return <span className={AT_REST}>{expression}</span>;
  return (
    <SmallButton
      aria-label={t("roll", { expression })}
      command={{ type: "dice.roll", expression, audience: "gm" }}
    >
      <Dices aria-hidden size={16} />
      {expression}
    </SmallButton>
  );
}

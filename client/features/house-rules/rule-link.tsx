import { BookOpen } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { buttonClass } from "@/client/ui/button";

/** To the rule in the rulebook that a table or a setting belongs to. */
export function RuleLink({ rule, name }: { rule: string; name: string }): ReactNode {
  const label = useTranslations("houseRules")("readRule", { name });
  return (
    <a
      href={`#${rule}`}
      aria-label={label}
      title={label}
      className={buttonClass({ variant: "ghost", size: "icon" })}
    >
      <BookOpen aria-hidden size={18} />
    </a>
  );
}

import { clsx } from "clsx";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { TONE_TEXT, type Tone } from "@/client/ui/tone";

interface EntryHeadProps {
  /** Null, for an actor hidden from this reader, reads as "Someone". */
  name: string | null | undefined;
  what?: ReactNode;
  outcome?: ReactNode;
  tone?: Tone;
}

/** A log card's first line: "Vera  burst at Gunman, 50 m        Hit". */
export function EntryHead({ name, what, outcome, tone = "plain" }: EntryHeadProps): ReactNode {
  const t = useTranslations("table");
  return (
    <div className="flex items-baseline justify-between gap-3">
      <p className="min-w-0">
        <strong className="mr-1">{name ?? t("someone")}</strong>{" "}
        <span className="text-quiet">{what}</span>
      </p>
      {outcome && (
        <strong className={clsx("max-w-[45%] shrink-0 text-right", TONE_TEXT[tone])}>
          {outcome}
        </strong>
      )}
    </div>
  );
}

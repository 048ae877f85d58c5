import { useFormatter, useTranslations } from "next-intl";
import { useEffect, useState, type ReactNode } from "react";
import { api } from "@/client/api/client";
import { useErrorText } from "@/client/api/error-text";
import { refusalOf } from "@/client/api/refusal";
import { percent } from "@/client/ui/figures";
import type { ExpressionPreview } from "@/rules/dice/notation/preview";

const TYPING_PAUSE_MS = 200;
const AROUND = 24;

type Answer = { expression: string } & ({ preview: ExpressionPreview } | { error: unknown });

function Pointed({ expression, position }: { expression: string; position: number }): ReactNode {
  const at = position - 1;
  return (
    <code className="block whitespace-pre-wrap text-text">
      {expression.slice(Math.max(0, at - AROUND), at)}
      <mark className="rounded-sm bg-harm px-0.5 text-ground">{expression[at] ?? "…"}</mark>
      {expression.slice(at + 1, at + AROUND)}
    </code>
  );
}

/** The range and the odds of dice as they are typed, or the place where they stop making sense. */
export function DicePreview({ expression }: { expression: string }): ReactNode {
  const t = useTranslations("log.preview");
  const format = useFormatter();
  const errorText = useErrorText();
  const [answer, setAnswer] = useState<Answer>();

  useEffect(() => {
    let current = true;
    const timer = setTimeout(() => {
      api.dice.preview.query({ expression }).then(
        (preview) => current && setAnswer({ expression, preview }),
        (error: unknown) => current && setAnswer({ expression, error }),
      );
    }, TYPING_PAUSE_MS);
    return () => {
      current = false;
      clearTimeout(timer);
    };
  }, [expression]);

  if (!answer) return <p className="text-xs text-quiet">{t("hint")}</p>;
  if ("error" in answer) {
    const position = refusalOf(answer.error)?.params?.position;
    return (
      <div className="text-xs text-harm">
        {typeof position === "number" && (
          <Pointed expression={answer.expression} position={position} />
        )}
        {errorText(answer.error)}
      </div>
    );
  }
  const { min, max, mean, chance } = answer.preview;
  const range = t("range", {
    min: min ?? "−∞",
    max: max ?? "∞",
    mean: format.number(mean, { maximumFractionDigits: 1 }),
  });
  return (
    <p className="text-xs text-quiet">
      {range}{" "}
      {chance !== null && (
        <strong className="text-text">· {t("chance", { chance: percent(chance) })}</strong>
      )}
    </p>
  );
}

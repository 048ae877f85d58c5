import { useFormatter, useTranslations } from "next-intl";
import { useEffect, useState, type ReactNode } from "react";
import { api } from "@/client/api/client";
import { useErrorText } from "@/client/api/error-text";
import { refusalOf } from "@/client/api/refusal";
import { percent } from "@/client/ui/figures";
import type { ExpressionPreview, RollOdds } from "@/rules/dice/notation/preview";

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

function Odds({ odds, name }: { odds: RollOdds; name?: string }): ReactNode {
  const t = useTranslations("log.preview");
  const format = useFormatter();
  const { min, max, mean, chance } = odds;
  const range = t("range", {
    min: min ?? "−∞",
    max: max ?? "∞",
    mean: format.number(mean, { maximumFractionDigits: 1 }),
  });
  return (
    <p className="text-xs text-quiet">
      {name && <span className="text-text">{name} </span>}
      {range}{" "}
      {chance !== null && (
        <strong className="text-text">· {t("chance", { chance: percent(chance) })}</strong>
      )}
    </p>
  );
}

/** The range and the odds of dice as they are typed, or the place where they stop making sense. */
export function DicePreview({ expression }: { expression: string }): ReactNode {
  const t = useTranslations("log.preview");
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
    const refusal = refusalOf(answer.error);
    const position = refusal?.params?.position;
    return (
      <div className="text-xs text-harm">
        {typeof position === "number" && (
          <Pointed expression={answer.expression} position={position} />
        )}
        {errorText(answer.error)} {refusal?.code === "dice-unexpected" && t("order")}
      </div>
    );
  }
  const { rolls, diceless } = answer.preview;
  if (diceless) {
    return <p className="text-xs text-amber">{t("diceless", { total: answer.preview.mean })}</p>;
  }
  if (!rolls) return <Odds odds={answer.preview} />;
  return (
    <div className="max-h-20 overflow-y-auto">
      {rolls.map(({ expression, times, ...odds }, index) => (
        <Odds key={index} odds={odds} name={t("each", { expression, times })} />
      ))}
    </div>
  );
}

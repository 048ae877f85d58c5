import { clsx } from "clsx";
import { Check, X } from "lucide-react";
import type { ReactNode } from "react";
import { useView } from "@/client/kit/hooks";
import { useWords } from "@/client/kit/words";
import { testName } from "@/rules/aquarius/checks/pool";
import type { Rite } from "@/rules/aquarius/supernatural/rite";
import type { Element } from "@/rules/aquarius/supernatural/ritual";

interface ItemProps {
  element: Element;
  number: number;
  step: Rite["steps"][number] | undefined;
  current: boolean;
}

function Item({
  element: { text, price, check, helper },
  number,
  step,
  current,
}: ItemProps): ReactNode {
  const { t, localized } = useWords();
  const view = useView();
  const missed = step !== undefined && step !== "done";
  const facts = [
    step && t(`rituals.step.${step}`),
    !step && helper && t("rituals.byAnother"),
    !step &&
      check &&
      `${localized(testName(view, check))} ${t("checks.vs", { number: check.difficulty })}`,
  ].filter(Boolean);
  return (
    <li
      aria-current={current ? "step" : undefined}
      className={clsx("flex items-start gap-2 rounded-lg px-2 py-1", current && "bg-amber-wash")}
    >
      <span
        aria-hidden
        className={clsx(
          "flex size-5 shrink-0 items-center justify-center rounded-full border text-xs font-bold",
          missed && "border-harm text-harm",
          step === "done" && "border-amber-fill bg-amber-fill text-ink",
          !step && (current ? "border-amber text-amber" : "border-edge text-quiet"),
        )}
      >
        {missed && <X size={13} />}
        {step === "done" && <Check size={13} />}
        {!step && number}
      </span>
      <p
        className={clsx(
          "min-w-0 flex-1 text-sm leading-5",
          current && "font-bold",
          step && "text-quiet",
        )}
      >
        {localized(text)}{" "}
        <span className={step ? "sr-only" : "block text-xs font-normal text-quiet"}>
          {facts.join(" · ")}
        </span>
      </p>{" "}
      {step !== "done" && (
        <span
          className={clsx(
            "shrink-0 text-xs leading-5",
            missed ? "font-bold text-harm" : "text-quiet",
          )}
        >
          {price === null ? t("rituals.mandatory") : `+${price}`}
        </span>
      )}
    </li>
  );
}

/** A ritual's elements. With `steps`, how far a rite has got. */
export function Checklist({
  elements,
  steps,
}: {
  elements: Element[];
  steps?: Rite["steps"];
}): ReactNode {
  const { t } = useWords();
  return (
    <ol aria-label={t("rituals.elements")} className="-mx-2">
      {elements.map((element, index) => (
        <Item
          key={index}
          element={element}
          number={index + 1}
          step={steps?.[index]}
          current={steps?.length === index}
        />
      ))}
    </ol>
  );
}

import type { ReactNode } from "react";
import { useWords } from "@/client/kit/words";
import { Chip, Chips } from "@/client/ui/chip";
import { Disclosure } from "@/client/ui/disclosure";
import type { Ritual } from "@/rules/aquarius/supernatural/ritual";
import { Checklist } from "./checklist";

/** A ritual as the book gives it, folded to its name and numbers. */
export function RitualPage({
  ritual,
  children,
}: {
  ritual: Ritual;
  children?: ReactNode;
}): ReactNode {
  const { t, localized } = useWords();
  const { name, effect, sideEffect, difficulty, disharmony, learning, secret, elements } = ritual;
  return (
    <div
      role="group"
      aria-label={localized(name)}
      className="flex flex-col gap-1.5 border-t pt-2.5 first:border-t-0 first:pt-0"
    >
      <h3 className="font-serif text-lg leading-6 font-bold">{localized(name)}</h3>
      <p className="text-sm">{localized(effect)}</p>
      <Chips>
        <Chip>{t("rituals.difficultyIs", { difficulty })}</Chip>
        <Chip>{t("rituals.level", { level: disharmony })}</Chip>
        <Chip>{t("rituals.learningIs", { learning })}</Chip>
        {secret && <Chip tone="secret">{t("rituals.secret")}</Chip>}
      </Chips>
      <Disclosure summary={t("rituals.elementCount", { count: elements.length })}>
        <Checklist elements={elements} />
        <p className="pb-1 text-sm text-harm">
          {t("phrase.ritual-disharmony", { text: localized(sideEffect) })}
        </p>
      </Disclosure>
      {children}
    </div>
  );
}

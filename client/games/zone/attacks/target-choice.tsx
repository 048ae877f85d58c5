import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useView } from "@/client/kit/hooks";
import { useTurnMap } from "@/client/kit/map/turn-map";
import { ChoiceGrid } from "@/client/ui/choices";
import { SelectField } from "@/client/ui/fields";
import { Name } from "@/client/ui/name";
import { shortName } from "@/client/ui/numbered-name";
import { canAct } from "@/rules/zone/characters/severity";
import type { FigureView } from "@/rules/zone/characters/sheet";
import { fighterIn, fightIn } from "@/rules/zone/fight/lookup";
import { useDistance } from "./use-aim";

/** More cards than these would push the attack's own button off a phone's screen. */
const MOST_CARDS = 4;
const CARDS_UNDER_MAP = 2;

interface TargetChoiceProps {
  label: string;
  hideLabel?: boolean;
  fromId: string;
  among: FigureView[];
  value: string | undefined;
  onChange: (id: string) => void;
}

export function TargetChoice({ fromId, among, ...choice }: TargetChoiceProps): ReactNode {
  const t = useTranslations();
  const view = useView();
  const distanceTo = useDistance(fromId);
  const most = useTurnMap(fromId) ? CARDS_UNDER_MAP : MOST_CARDS;
  const options = among.map(({ id, name, outward }) => {
    const defends = canAct(outward) && fighterIn(view, id)?.action;
    const notes = [
      fightIn(view)?.preyId === id && t("fight.prey"),
      distanceTo(id),
      outward.wounds.length > 0 && t("wounds.count", { count: outward.wounds.length }),
      defends ? t("attacks.canDefend") : t("attacks.open"),
    ];
    return { value: id, title: name, detail: notes.filter(Boolean).join(" · ") };
  });
  if (options.length > most) {
    const chosen = options.find(({ value }) => value === choice.value);
    return (
      <SelectField
        label={choice.label}
        hideLabel={choice.hideLabel}
        hint={chosen?.detail}
        value={chosen?.value ?? ""}
        onChange={choice.onChange}
        options={[
          ...(chosen ? [] : [{ value: "", title: "…", disabled: true }]),
          ...options.map(({ value, title, detail }) => ({
            value,
            title: `${shortName(title)} · ${detail}`,
          })),
        ]}
      />
    );
  }
  const cards = options.map((option) => ({ ...option, title: <Name>{option.title}</Name> }));
  return (
    cards.length > 0 && (
      <ChoiceGrid {...choice} columns={cards.length > 1 ? 2 : 1} options={cards} />
    )
  );
}

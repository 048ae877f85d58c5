import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useLocalized } from "@/client/i18n/hooks";
import { useView } from "@/client/kit/hooks";
import { type Choice, ChoiceGrid } from "@/client/ui/choices";
import { SelectField } from "@/client/ui/fields";
import { useStored } from "@/client/ui/stored";
import { bearingOf, coverRow, spotOf } from "@/rules/aquarius/positions/bearing";
import { figureIn } from "@/rules/aquarius/characters/figures";
import type { FigureView } from "@/rules/aquarius/characters/sheet";
import { Pyramid } from "../wounds/pyramid";
import { sidesFor } from "./sides";

/** More cards than this would push the odds off a phone's screen. */
const MOST_CARDS = 4;

/** A target that is not a character. One that is `near` stands with the foes. */
export interface Extra {
  id: string;
  name: string;
  detail?: string;
  near?: boolean;
}

export interface Targeting {
  figure: FigureView | undefined;
  extraId: string | undefined;
  /** The foes, and whatever else is chosen. */
  grid: ReactNode;
  /** Allies and things, for the folded part of the form. */
  rest: ReactNode;
}

/** The character's last target while it stands, and otherwise the nearest foe. */
export function useTarget(attacker: FigureView, extras: Extra[] = []): Targeting {
  const t = useTranslations("attacks");
  const localized = useLocalized();
  const view = useView();
  const [stored, pick] = useStored(`target:${attacker.id}`);
  const { foes, others } = sidesFor(view, attacker);

  function figureChoice({ id, name }: FigureView): Choice<string> & { title: string } {
    const { metres, cover } = bearingOf(view, attacker.id, id);
    const facts = [t("metres", { metres }), localized(coverRow(view, cover).name).toLowerCase()];
    if (spotOf(view, id).prone) facts.push(t("isProne"));
    return { value: id, title: name, detail: facts.join(" · ") };
  }
  const extraChoices = (near: boolean): (Choice<string> & { title: string })[] =>
    extras
      .filter((extra) => !!extra.near === near)
      .map(({ id, name, detail }) => ({ value: id, title: name, detail }));

  function withWounds(choice: Choice<string>): Choice<string> {
    const wounds = figureIn(view, choice.value)?.outward.wounds ?? [];
    if (wounds.length === 0) return choice;
    const title = (
      <span className="flex items-center justify-between gap-1">
        {choice.title}
        <Pyramid wounds={wounds} className="h-5 shrink-0" />
      </span>
    );
    return { ...choice, title };
  }

  const near = [...foes.slice(0, MOST_CARDS).map(figureChoice), ...extraChoices(true)];
  const crowd = foes.slice(MOST_CARDS).map(figureChoice);
  const far = [...crowd, ...others.map(figureChoice), ...extraChoices(false)];
  const chosen = [...near, ...far].find(({ value }) => value === stored) ?? near[0];
  const shown = chosen && far.includes(chosen) ? [...near, chosen] : near;
  const farSelect = far.length > 0 && (
    <SelectField
      label={t(near.length > 0 ? "otherTarget" : "target")}
      options={[{ value: "", title: "—" }, ...far]}
      value={chosen && far.includes(chosen) ? chosen.value : ""}
      onChange={pick}
    />
  );
  return {
    figure: [...foes, ...others].find(({ id }) => id === chosen?.value),
    extraId: extras.find(({ id }) => id === chosen?.value)?.id,
    grid:
      near.length > 0 ? (
        <>
          <ChoiceGrid
            label={t("target")}
            hideLabel
            options={shown.map(withWounds)}
            value={chosen?.value}
            onChange={pick}
          />
          {crowd.length > 0 && farSelect}
        </>
      ) : (
        <>
          {!chosen && <p className="text-sm text-quiet">{t("noFoes")}</p>}
          {farSelect}
        </>
      ),
    rest: near.length > 0 && crowd.length === 0 && farSelect,
  };
}

import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useLocalized } from "@/client/i18n/hooks";
import { useView } from "@/client/kit/hooks";
import { type Choice, ChoiceGrid } from "@/client/ui/choices";
import { SelectField } from "@/client/ui/fields";
import { Name } from "@/client/ui/name";
import { shortName } from "@/client/ui/numbered-name";
import { useStored } from "@/client/ui/stored";
import { bearingOf, coverRow } from "@/rules/aquarius/positions/bearing";
import { spotOf } from "@/rules/aquarius/positions/place";
import { figureIn } from "@/rules/aquarius/characters/figures";
import type { FigureView } from "@/rules/aquarius/characters/sheet";
import { Pyramid } from "../wounds/pyramid";
import { sidesFor } from "./sides";

/** More cards than this would push the odds off a phone's screen. */
const MOST_CARDS = 4;
/** The list that holds the rest of a crowd takes the second row. */
const CARDS_IN_CROWD = 2;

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

  function card(choice: Choice<string> & { title: string }): Choice<string> {
    const wounds = figureIn(view, choice.value)?.outward.wounds ?? [];
    const title = (
      <span title={choice.title} className="flex items-center justify-between gap-1">
        <Name>{choice.title}</Name>
        {wounds.length > 0 && <Pyramid wounds={wounds} className="h-5" />}
      </span>
    );
    return { ...choice, title };
  }

  const cards = foes.length > MOST_CARDS ? CARDS_IN_CROWD : MOST_CARDS;
  const near = [...foes.slice(0, cards).map(figureChoice), ...extraChoices(true)];
  const crowd = foes.slice(cards).map(figureChoice);
  const far = [...crowd, ...others.map(figureChoice), ...extraChoices(false)];
  const chosen = [...near, ...far].find(({ value }) => value === stored) ?? near[0];
  const shown =
    chosen && far.includes(chosen)
      ? [...near.slice(0, crowd.length > 0 ? -1 : undefined), chosen]
      : near;
  const unshown = [...near.filter((each) => !shown.includes(each)), ...far].map(
    ({ value, title }) => ({ value, title: shortName(title) }),
  );
  const farSelect = far.length > 0 && (
    <SelectField
      label={t(near.length > 0 ? "otherTarget" : "target")}
      hideLabel={crowd.length > 0}
      options={[{ value: "", title: crowd.length > 0 ? t("otherTarget") : "—" }, ...unshown]}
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
            options={shown.map(card)}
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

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
import { placeOf, spotOf } from "@/rules/aquarius/positions/place";
import { figureIn } from "@/rules/aquarius/characters/figures";
import type { FigureView } from "@/rules/aquarius/characters/sheet";
import { Pyramid } from "../wounds/pyramid";
import { sidesFor } from "./sides";
import { TurnMap, useTurnMap } from "@/client/kit/map/turn-map";
import { fightIn, isActing } from "@/rules/aquarius/rounds/order";
import { canAct } from "@/rules/aquarius/wounds/ability";
import { areOpposed } from "@/rules/core/characters/stance";
import { lazily } from "@/client/kit/slots/slots";

const ActionCount = lazily(async () => (await import("../map/action-count")).ActionCount);

/** More cards than this would push the odds off a phone's screen. */
const MOST_CARDS = 4;
/** The list that holds the rest of a crowd takes the second row, or else the map does. */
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

/**
 * The character's last target while it stands, and otherwise the nearest foe. One who is
 * `sheltered` gives way to a foe who is not, unless they were picked in this turn.
 */
export function useTarget(
  attacker: FigureView,
  extras: Extra[] = [],
  sheltered: (foeId: string) => boolean = () => false,
): Targeting {
  const t = useTranslations("attacks");
  const localized = useLocalized();
  const view = useView();
  const [stored, store] = useStored(`target:${attacker.id}`);
  const [pickedIn, setPickedIn] = useStored(`target-turn:${attacker.id}`);
  const mapped =
    useTurnMap(attacker.id) &&
    isActing(view, attacker.id) &&
    placeOf(view, attacker.id).on === "map";
  const turnId = fightIn(view)?.turnId ?? "";
  const { foes, others } = sidesFor(view, attacker);
  const open = foes.find(({ id, outward }) => canAct(outward) && !sheltered(id));
  const givesWay =
    open && pickedIn !== turnId && foes.some(({ id }) => id === stored && sheltered(id));

  function pick(id: string): void {
    store(id);
    setPickedIn(turnId);
  }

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

  const cards = mapped || foes.length > MOST_CARDS ? CARDS_IN_CROWD : MOST_CARDS;
  const near = [...foes.slice(0, cards).map(figureChoice), ...extraChoices(true)];
  const crowd = foes.slice(cards).map(figureChoice);
  const far = [...crowd, ...others.map(figureChoice), ...extraChoices(false)];
  const choiceOf = (id?: string): (typeof near)[number] | undefined =>
    [...near, ...far].find(({ value }) => value === id);
  const chosen = choiceOf(givesWay ? undefined : stored) ?? choiceOf(open?.id) ?? near[0];
  const shown =
    chosen && far.includes(chosen)
      ? [...near.slice(0, crowd.length > 0 ? -1 : undefined), chosen]
      : near;
  const unshown = [...near.filter((each) => !shown.includes(each)), ...far].map(
    ({ value, title }) => ({ value, title: shortName(title) }),
  );
  // Under a map a tap picks any foe, so the list of them can wait in the fold.
  const listed = crowd.length > 0 && !mapped;
  const farSelect = far.length > 0 && (
    <SelectField
      label={t(near.length > 0 ? "otherTarget" : "target")}
      hideLabel={listed}
      options={[{ value: "", title: listed ? t("otherTarget") : "—" }, ...unshown]}
      value={chosen && far.includes(chosen) ? chosen.value : ""}
      onChange={pick}
    />
  );
  const foeLooksOn = others.some((other) => areOpposed(attacker, other) && !other.hidden);
  const figure = [...foes, ...others].find(({ id }) => id === chosen?.value);
  // A place to throw at is picked on a map of its own.
  const map = mapped && chosen?.value !== "place" && (
    <TurnMap
      characterId={attacker.id}
      foeIds={foes.map(({ id }) => id)}
      targetId={figure?.id}
      onTarget={pick}
      corner={<ActionCount characterId={attacker.id} />}
    />
  );
  return {
    figure,
    extraId: extras.find(({ id }) => id === chosen?.value)?.id,
    grid:
      near.length > 0 ? (
        <>
          {map}
          <ChoiceGrid
            label={t("target")}
            hideLabel
            options={shown.map(card)}
            value={chosen?.value}
            onChange={pick}
          />
          {listed && farSelect}
        </>
      ) : (
        <>
          {map}
          {!chosen && !foeLooksOn && <p className="text-sm text-quiet">{t("noFoes")}</p>}
          {farSelect}
        </>
      ),
    rest: near.length > 0 && !listed && farSelect,
  };
}

import { clsx } from "clsx";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { useLocalized } from "@/client/i18n/hooks";
import { useCommand, useView } from "@/client/kit/hooks";
import type { CharacterProps } from "@/client/kit/slots/slots";
import { Button } from "@/client/ui/button";
import { Card } from "@/client/ui/card";
import { Checkbox } from "@/client/ui/fields";
import { percent } from "@/client/ui/figures";
import { ATTRIBUTES } from "@/rules/aquarius/characters/attributes";
import type { FigureView, Sheet } from "@/rules/aquarius/characters/sheet";
import { skillsUnder } from "@/rules/aquarius/characters/skill-list";
import {
  canRoll,
  chanceOf,
  poolFor,
  poolSize,
  type Test,
  testName,
} from "@/rules/aquarius/checks/pool";
import { fighterIn } from "@/rules/aquarius/rounds/order";
import { canAct } from "@/rules/aquarius/wounds/ability";
import { DifficultyPicker } from "../../checks/difficulty-picker";
import { useCheckDialog } from "../../checks/use-check-dialog";
import { useUsualDifficulty } from "../../checks/usual-difficulty";

interface RowProps {
  character: FigureView;
  sheet: Sheet;
  test: Test;
  level: number;
  onOpen: (test: Test) => void;
}

/** The name opens the check with its parts and options; the dice button rolls it at once. */
function RollRow({ character, sheet, test, level, onOpen }: RowProps): ReactNode {
  const t = useTranslations("sheet");
  const view = useView();
  const name = useLocalized()(testName(view, test));
  const { send, busy } = useCommand();
  const [difficulty] = useUsualDifficulty();
  const parts = poolFor(view, sheet, test);
  const dice = `${poolSize(view, parts)}d6`;
  const trained = canRoll(view, sheet, test);
  // In a fight a check is an action, which has to be declared first.
  const fighting = fighterIn(view, character.id) !== undefined;
  const roll = (): void => {
    if (fighting) onOpen(test);
    else void send({ type: "check.roll", characterId: character.id, test, difficulty });
  };
  const usable = trained && character.status === "active" && canAct(sheet);
  return (
    <li className="flex items-center gap-2">
      <button
        type="button"
        disabled={!usable}
        onClick={() => onOpen(test)}
        className={clsx(
          "flex min-h-11 min-w-0 grow items-center justify-between gap-2 text-left enabled:hover:text-amber",
          test.attribute ? "font-serif text-lg font-bold" : level === 0 && "text-quiet",
        )}
      >
        <span className="min-w-0">{name}</span>{" "}
        <strong className="font-sans font-bold">{level}</strong>
      </button>
      {trained ? (
        <Button
          className="w-24 shrink-0 px-1! text-sm"
          aria-label={t("rollNow", { name, dice })}
          disabled={!usable}
          busy={busy}
          onClick={roll}
        >
          {dice}
          {difficulty !== null && usable && !fighting && (
            <span className="text-xs text-quiet">{percent(chanceOf(view, parts, difficulty))}</span>
          )}
        </Button>
      ) : (
        <span className="w-24 shrink-0 text-center text-xs text-quiet">{t("needsTraining")}</span>
      )}
    </li>
  );
}

export function SkillRolls({ character }: CharacterProps<FigureView>): ReactNode {
  const t = useTranslations("sheet");
  const view = useView();
  const [difficulty, setDifficulty] = useUsualDifficulty();
  const [everySkill, setEverySkill] = useState(false);
  const { compose, dialog } = useCheckDialog(character);
  const { sheet } = character;
  if (!sheet) return null;
  const shared = { character, sheet, onOpen: compose };
  return (
    <section data-form aria-label={t("skills")} className="flex flex-col gap-2">
      {character.status === "active" && (
        <DifficultyPicker
          label={t("rollAgainst")}
          value={difficulty}
          onChange={setDifficulty}
          onClear={() => setDifficulty(null)}
        />
      )}
      <Checkbox label={t("everySkill")} checked={everySkill} onChange={setEverySkill} />
      <div className="-mb-2 gap-2 @2xl:mb-0 @2xl:columns-2">
        {ATTRIBUTES.map((attribute) => (
          <Card key={attribute} className="mb-2 break-inside-avoid py-1.5!">
            <ul className="flex flex-col gap-1">
              <RollRow {...shared} test={{ attribute }} level={sheet.attributes[attribute]} />
              {skillsUnder(view, attribute, sheet.skills)
                .filter(({ level }) => everySkill || level > 0)
                .map(({ skill, field, level }) => (
                  <RollRow
                    key={`${skill}:${field}`}
                    {...shared}
                    test={{ skill, field }}
                    level={level}
                  />
                ))}
            </ul>
          </Card>
        ))}
      </div>
      {dialog}
    </section>
  );
}

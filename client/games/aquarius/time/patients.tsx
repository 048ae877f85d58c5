import type { ReactNode } from "react";
import { useCommand, useView } from "@/client/kit/hooks";
import type { CharacterProps } from "@/client/kit/slots/slots";
import { useWords } from "@/client/kit/words";
import { Disclosure } from "@/client/ui/disclosure";
import { Eyebrow } from "@/client/ui/headings";
import { OptionCard } from "@/client/ui/option";
import type { FigureView } from "@/rules/aquarius/characters/sheet";
import { chanceOf, poolFor } from "@/rules/aquarius/checks/pool";
import { timeIn } from "@/rules/aquarius/time/calendar";
import type { Cares } from "@/rules/aquarius/time/care";
import { woundDifficulty } from "@/rules/aquarius/time/healing";
import { livingIn } from "../characters/character-choice";
import { Pyramid } from "../wounds/pyramid";
import { spanText } from "@/rules/aquarius/time/moments";

/** A doctor's list: whom they treat, and whom they could. */
export function Patients({ character: doctor }: CharacterProps<FigureView>): ReactNode {
  const words = useWords();
  const { t } = words;
  const view = useView();
  const { send, busy } = useCommand();
  const patients = livingIn(view).filter(
    ({ outward }) => outward.life === "alive" && outward.wounds.length > 0,
  );
  if (!doctor.sheet || patients.length === 0) return null;
  const parts = poolFor(view, doctor.sheet, { skill: "medicine" });
  const inParty = ({ id, npc }: FigureView): boolean =>
    npc === doctor.npc || view.find<Cares>("care", id) !== undefined;
  const others = patients.filter((patient) => !inParty(patient));

  function option({ id: patientId, name, outward }: FigureView): ReactNode {
    const care = view.find<Cares>("care", patientId);
    const span = spanText(Math.max(0, (care?.rollAt ?? 0) - timeIn(view)), words);
    const difficulty = woundDifficulty(outward);
    return (
      <OptionCard
        key={patientId}
        leading={
          <span aria-hidden>
            <Pyramid wounds={outward.wounds} className="h-8" />
          </span>
        }
        title={t(care ? "time.care.stop" : "time.care.begin", { name })}
        detail={t(care ? "time.care.rollIn" : "time.care.beginHint", { span, difficulty })}
        chance={chanceOf(view, parts, difficulty)}
        reason={care && care.doctorId !== doctor.id ? t("refusal.already-in-care", { name }) : null}
        busy={busy}
        onClick={() =>
          void send(
            care
              ? { type: "treatment.end", patientId }
              : { type: "treatment.start", characterId: doctor.id, patientId },
          )
        }
      />
    );
  }

  return (
    <section aria-label={t("time.care.title")} className="flex flex-col gap-2">
      <Eyebrow>{t("time.care.title")}</Eyebrow>
      {patients.filter(inParty).map(option)}
      {others.length > 0 && (
        <Disclosure summary={t("time.care.others", { count: others.length })}>
          {others.map(option)}
        </Disclosure>
      )}
    </section>
  );
}

import type { ReactNode } from "react";
import { useCommand, useView } from "@/client/kit/hooks";
import type { CharacterProps } from "@/client/kit/slots/slots";
import { useWords } from "@/client/kit/words";
import { Disclosure } from "@/client/ui/disclosure";
import { percent } from "@/client/ui/figures";
import { Eyebrow } from "@/client/ui/headings";
import { OptionCard } from "@/client/ui/option";
import type { FigureView } from "@/rules/aquarius/characters/sheet";
import { chanceOf, poolFor } from "@/rules/aquarius/checks/pool";
import type { Cares } from "@/rules/aquarius/time/care";
import { woundDifficulty } from "@/rules/aquarius/time/healing";
import { onOneSide } from "@/rules/core/characters/stance";
import { livingIn } from "../characters/character-choice";
import { Pyramid } from "../wounds/pyramid";
import { firstRollText, isAttended, nextRollText } from "./care-words";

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
  const inParty = (patient: FigureView): boolean =>
    onOneSide(patient, doctor) || view.find<Cares>("care", patient.id) !== undefined;
  const others = patients.filter((patient) => !inParty(patient));

  function option(patient: FigureView): ReactNode {
    const { id: patientId, name, outward } = patient;
    const own = view.find<Cares>("care", patientId)?.doctorId === doctor.id;
    const difficulty = woundDifficulty(outward);
    const chance = chanceOf(view, parts, difficulty);
    const detail = own
      ? t("time.care.rollIn", {
          difficulty,
          when: nextRollText(view, patient, words),
          chance: percent(chance),
        })
      : t("time.care.beginHint", { difficulty, when: firstRollText(view, patient, words) });
    const taken = !own && isAttended(view, patientId);
    return (
      <OptionCard
        key={patientId}
        leading={
          <span aria-hidden>
            <Pyramid wounds={outward.wounds} className="h-8" />
          </span>
        }
        title={t(own ? "time.care.stop" : "time.care.begin", { name })}
        detail={detail}
        chance={own ? null : chance}
        reason={taken ? t("refusal.already-in-care", { name }) : null}
        busy={busy}
        onClick={() =>
          void send(
            own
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

import type { ReactNode } from "react";
import { useCommand, useView } from "@/client/kit/hooks";
import { useWords } from "@/client/kit/words";
import { Disclosure } from "@/client/ui/disclosure";
import { OptionCard } from "@/client/ui/option";
import { onOneSide } from "@/rules/core/characters/stance";
import { livingIn } from "@/rules/zone/characters/cast";
import { brokenThings } from "@/rules/zone/wounds/broken";
import { severityName } from "@/rules/zone/wounds/names";
import { type Case, triage } from "@/rules/zone/wounds/triage";
import { useSpecialAction } from "../fight/use-special-action";
import type { FigureProps } from "../props";

const AS_BUTTON =
  "rounded-xl border border-edge px-3 open:pb-3 [&>summary]:justify-between [&>summary]:text-base [&>summary]:font-medium [&>summary]:text-text";

/** The wounds and broken things in sight, each one tap from being worked on. */
export function Care({ character }: FigureProps): ReactNode {
  const { t, localized } = useWords();
  const view = useView();
  const { send, busy } = useCommand();
  const healing = useSpecialAction(character, "healing");
  const repair = useSpecialAction(character, "repair");
  const characterId = character.id;
  const cases = triage(view, character).filter(({ patient }) => !patient.lost);
  const routine = cases.filter(({ urgent }) => !urgent);
  const things = livingIn(view)
    .filter(({ lost }) => !lost)
    .sort((a, b) => Number(onOneSide(b, character)) - Number(onOneSide(a, character)))
    .flatMap((owner) => brokenThings(view, owner).map((thing) => ({ owner, thing })));

  function treatment({ patient, wound, urgent }: Case): ReactNode {
    const { id: patientId, name } = patient;
    return (
      <OptionCard
        key={patientId + wound.id}
        primary={urgent}
        title={
          urgent
            ? t("wounds.save", { name })
            : `${name}: ${localized(severityName(view, wound.severity))}`
        }
        {...healing}
        busy={busy}
        onClick={() =>
          void send({ type: "wound.treat", characterId, patientId, woundId: wound.id })
        }
      />
    );
  }

  return (
    <>
      {cases.filter(({ urgent }) => urgent).map(treatment)}
      {routine.length > 0 && (
        <Disclosure className={AS_BUTTON} summary={t("wounds.treat")}>
          {routine.map(treatment)}
        </Disclosure>
      )}
      {things.length > 0 && (
        <Disclosure className={AS_BUTTON} summary={t("wounds.repair")}>
          {things.map(({ owner, thing }) => (
            <OptionCard
              key={owner.id + thing.id}
              title={`${owner.name}: ${localized(thing.name)}`}
              {...repair}
              busy={busy}
              onClick={() =>
                void send({
                  type: "gear.repair",
                  characterId,
                  ownerId: owner.id,
                  thingId: thing.id,
                })
              }
            />
          ))}
        </Disclosure>
      )}
    </>
  );
}

import type { ReactNode } from "react";
import { useCommand, useView } from "@/app/_table/hooks";
import { useWords } from "@/app/_table/words";
import { Disclosure } from "@/app/_ui/disclosure";
import { OptionCard } from "@/app/_ui/option";
import { livingIn } from "@/rules/zone/characters/cast";
import { brokenThings } from "@/rules/zone/wounds/broken";
import { severityName } from "@/rules/zone/wounds/names";
import { useSpecialAction } from "../fight/use-special-action";
import type { FigureProps } from "../props";

/** Every wound and broken thing in sight, each one tap from being worked on. */
export function Care({ character }: FigureProps): ReactNode {
  const { t, localized } = useWords();
  const view = useView();
  const { send, busy } = useCommand();
  const healing = useSpecialAction(character, "healing");
  const repair = useSpecialAction(character, "repair");
  const characterId = character.id;
  const around = livingIn(view).sort(
    (a, b) => Number(a.npc !== character.npc) - Number(b.npc !== character.npc),
  );
  const wounds = around.flatMap((patient) =>
    patient.outward.wounds.map((wound) => ({ patient, wound })),
  );
  const things = around.flatMap((owner) =>
    brokenThings(view, owner).map((thing) => ({ owner, thing })),
  );
  return (
    <>
      {wounds.length > 0 && (
        <Disclosure summary={t("wounds.treat")}>
          {wounds.map(({ patient, wound }) => (
            <OptionCard
              key={patient.id + wound.id}
              title={`${patient.name}: ${localized(severityName(view, wound.severity))}`}
              {...healing}
              busy={busy}
              onClick={() =>
                void send({
                  type: "wound.treat",
                  characterId,
                  patientId: patient.id,
                  woundId: wound.id,
                })
              }
            />
          ))}
        </Disclosure>
      )}
      {things.length > 0 && (
        <Disclosure summary={t("wounds.repair")}>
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

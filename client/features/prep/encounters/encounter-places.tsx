import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useView } from "@/client/kit/hooks";
import { MapWindow } from "@/client/kit/map/map-window";
import { Piece } from "@/client/kit/map/piece";
import { Avatar } from "@/client/ui/avatar";
import { Button } from "@/client/ui/button";
import { toast } from "@/client/ui/toast";
import type { Point } from "@/rules/core/map/geometry";
import type { GameMap } from "@/rules/core/map/records";
import { roomToStand } from "@/rules/core/map/walls/standing";
import type { FoeGroup } from "@/rules/core/prep/encounters";

interface EncounterPlacesProps {
  map: GameMap;
  foes: FoeGroup[];
  onChange: (foes: FoeGroup[]) => void;
}

/** Each tap stands the next of an encounter's people on its map. */
export function EncounterPlaces({ map, foes, onChange }: EncounterPlacesProps): ReactNode {
  const t = useTranslations("prep.encounters");
  const fits = roomToStand(useView(), map);
  const people = foes.flatMap(({ name, count, places = [] }, group) =>
    Array.from({ length: count }, (_, index) => ({
      group,
      index,
      name: count > 1 ? `${name} ${index + 1}` : name,
      at: places[index],
    })),
  );
  const next = people.find(({ at }) => !at);

  function stand({ group, index }: (typeof people)[number], point: Point): void {
    const at = { x: Math.round(point.x), y: Math.round(point.y) };
    if (!fits(at, at)) return toast(t("inWall"), "harm");
    const placed = (foe: FoeGroup): FoeGroup => ({
      ...foe,
      places: (foe.places ?? []).toSpliced(index, 1, at),
    });
    onChange(foes.map((foe, each) => (each === group ? placed(foe) : foe)));
  }

  return (
    <>
      <MapWindow map={map} className="h-72 shrink-0" onTap={(point) => next && stand(next, point)}>
        {people.map(
          (person) =>
            person.at && (
              <Piece
                key={`${person.group} ${person.index}`}
                centred
                at={person.at}
                label={person.name}
                detail={person.name}
                onSelect={() => undefined}
                onMove={async (to) => stand(person, to)}
              >
                <Avatar name={person.name} colour={0} neutral size="small" />
              </Piece>
            ),
        )}
      </MapWindow>
      <div className="flex items-center justify-between gap-2">
        <p role="status" className="text-sm text-quiet">
          {next ? t("placeNext", { name: next.name }) : t("allPlaced")}
        </p>
        <Button onClick={() => onChange(foes.map((foe) => ({ ...foe, places: [] })))}>
          {t("clearPlaces")}
        </Button>
      </div>
    </>
  );
}

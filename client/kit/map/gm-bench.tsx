import { useTranslations } from "next-intl";
import { type ReactNode, type Ref, useImperativeHandle, useState } from "react";
import { Name } from "@/client/ui/name";
import { CharacterAvatar } from "../characters/character-avatar";
import { useCommand, useView } from "../hooks";
import { Button } from "@/client/ui/button";
import { Disclosure } from "@/client/ui/disclosure";
import { Checkbox } from "@/client/ui/fields";
import type { CharacterView } from "@/rules/core/characters/character";
import type { Point } from "@/rules/core/map/geometry";
import { roomToStand } from "@/rules/core/map/walls/standing";
import { useBench } from "./bench";
import { useSight } from "./sight";
import type { Handlers } from "./use-gestures";

interface GmBenchProps {
  handle: Ref<Handlers>;
  /** What a tap means while nobody is waiting to be put down. */
  onTap: Handlers["onTap"];
  /** Its place is taken by something that is selected. */
  folded: boolean;
}

/** Under fog, where someone lands decides what is seen, so there the GM taps the place. */
export function GmBench({ handle, onTap, folded }: GmBenchProps): ReactNode {
  const t = useTranslations();
  const { map } = useSight();
  const { fog } = map;
  const { mapId, waiting, placesFor } = useBench(roomToStand(useView(), map));
  const { send, busy } = useCommand();
  const [hidden, setHidden] = useState(false);
  const [carriedIds, setCarriedIds] = useState<string[]>([]);
  const carried = waiting.filter(({ id }) => carriedIds.includes(id));

  function place(characters: CharacterView[], around?: Point): void {
    setCarriedIds(fog && !around ? characters.map(({ id }) => id) : []);
    if (fog && !around) return;
    void send({ type: "token.place", mapId, places: placesFor(characters, around), hidden });
  }
  useImperativeHandle(handle, () => ({
    onTap: carried.length > 0 && !folded ? (point) => place(carried, point) : onTap,
  }));

  if (waiting.length === 0 || folded) return null;
  const group = fog ? waiting.filter(({ npc }) => !npc) : waiting;
  return (
    <Disclosure summary={t("map.bench", { count: waiting.length })}>
      {carried.length > 0 && (
        <div className="flex items-center justify-between gap-2">
          <p role="status" className="text-sm text-amber">
            {t("map.tapToPlace", { name: carried[0]?.name ?? "", others: carried.length - 1 })}
          </p>
          <Button onClick={() => setCarriedIds([])}>{t("ui.cancel")}</Button>
        </div>
      )}
      <div hidden={carried.length > 0} className="flex max-h-36 flex-wrap gap-2 overflow-y-auto">
        {group.length > 1 && (
          <Button busy={busy} onClick={() => place(group)}>
            {t(fog ? "map.placeParty" : "map.placeAll")}
          </Button>
        )}
        {waiting.map((character) => (
          <Button
            key={character.id}
            aria-label={t("map.place", { name: character.name })}
            busy={busy}
            onClick={() => place([character])}
          >
            <CharacterAvatar character={character} size="small" />
            <Name className="max-w-40">{character.name}</Name>
          </Button>
        ))}
      </div>
      <Checkbox label={t("map.placeHidden")} checked={hidden} onChange={setHidden} />
    </Disclosure>
  );
}

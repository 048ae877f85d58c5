import { useLayoutEffect, useState } from "react";
import { useStored } from "@/client/ui/stored";
import { castOf } from "@/rules/core/characters/cast";
import type { CharacterView } from "@/rules/core/characters/character";
import { ownPrompts } from "@/rules/core/prompts/waiting";
import { useSeatKey } from "@/client/kit/drafts";
import { useFromView, useSlots, useTable } from "@/client/kit/hooks";
import { isAwaited } from "@/rules/core/waits/waiting";

interface OwnCharacter {
  own: CharacterView[];
  character: CharacterView | undefined;
  choose: (id: string) => void;
}

/**
 * Of several characters, the one that is awaited comes forward, until the player picks another.
 * The page follows that character, so one in another scene comes forward only when picked.
 */
export function useOwnCharacter(): OwnCharacter {
  const { isDead } = useSlots();
  const { look } = useTable();
  const here = useFromView(({ sceneId }) => sceneId);
  const own = useFromView((view) =>
    castOf(view.everywhere).filter(({ seatId }) => seatId === view.viewer.seatId),
  );
  const awaited = useFromView((view) =>
    own.filter(({ id }) => isAwaited(view, id)).map(({ id }) => id),
  );
  const prompted = useFromView((view) => ownPrompts(view)[0]);
  const [chosen, setChosen] = useStored(`${useSeatKey()}:character`);
  const [overruled, setOverruled] = useState<string>();
  const call = `${prompted?.id}:${awaited.join()}:${own.length}`;
  const away = own.some(({ id, sceneId }) => id === chosen && sceneId !== here);
  const called = overruled === call || away ? undefined : (prompted?.characterId ?? awaited[0]);
  // A dead character is shown only while there is no other, or when asked for on this visit.
  const living = own.filter((each) => !isDead?.(each));
  const kept = overruled === call ? own : living;
  const wanted =
    own.find(({ id }) => id === called) ??
    kept.find(({ id }) => id === chosen) ??
    living[0] ??
    own.at(-1);
  const sceneId = wanted?.sceneId;
  useLayoutEffect(() => {
    if (sceneId) look(sceneId);
  }, [look, sceneId]);
  return {
    own,
    character: [wanted, ...own].find((each) => each?.sceneId === here),
    choose(id) {
      setChosen(id);
      setOverruled(call);
    },
  };
}

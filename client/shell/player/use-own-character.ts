import { useState } from "react";
import { useStored } from "@/client/ui/stored";
import { castOf } from "@/rules/core/characters/cast";
import type { CharacterView } from "@/rules/core/characters/character";
import { ownPrompts } from "@/rules/core/prompts/waiting";
import { useSeatKey } from "@/client/kit/drafts";
import { useFromView, useSlots } from "@/client/kit/hooks";
import { isAwaited } from "@/rules/core/waits/waiting";

interface OwnCharacter {
  own: CharacterView[];
  character: CharacterView | undefined;
  choose: (id: string) => void;
}

/** Of several characters, the one that is awaited comes forward, until the player picks another. */
export function useOwnCharacter(): OwnCharacter {
  const { isDead } = useSlots();
  const own = useFromView((view) =>
    castOf(view).filter(({ seatId }) => seatId === view.viewer.seatId),
  );
  const awaited = useFromView((view) =>
    own.filter(({ id }) => isAwaited(view, id)).map(({ id }) => id),
  );
  const prompted = useFromView((view) => ownPrompts(view)[0]);
  const [chosen, setChosen] = useStored(`${useSeatKey()}:character`);
  const [overruled, setOverruled] = useState<string>();
  const call = `${prompted?.id}:${awaited.join()}:${own.length}`;
  const called = overruled === call ? undefined : (prompted?.characterId ?? awaited[0]);
  // A dead character is shown only while there is no other, or when asked for on this visit.
  const living = own.filter((each) => !isDead?.(each));
  const kept = overruled === call ? own : living;
  return {
    own,
    character:
      own.find(({ id }) => id === called) ??
      kept.find(({ id }) => id === chosen) ??
      living[0] ??
      own.at(-1),
    choose(id) {
      setChosen(id);
      setOverruled(call);
    },
  };
}

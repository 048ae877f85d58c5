import type { ReactNode } from "react";
import { useView } from "@/client/kit/hooks";
import type { CharacterProps } from "@/client/kit/slots/slots";
import { Handled, useHandling } from "@/client/kit/things/handling";
import { Money } from "@/client/kit/things/money";
import { moneyOf } from "@/rules/core/things/lookup";

/** A fight needs the line for other things. */
function Purse({ characterId }: { characterId: string }): ReactNode {
  const view = useView();
  const fighting = useHandling().outfit.isFighting(view, characterId);
  return !fighting && <Money amount={moneyOf(view, characterId)} />;
}

export function PinnedMoney({ character }: CharacterProps): ReactNode {
  return (
    <Handled character={undefined}>
      <Purse characterId={character.id} />
    </Handled>
  );
}

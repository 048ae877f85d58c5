import { type ReactNode, use } from "react";
import { SendContext } from "@/client/kit/context";
import type { TableHandle } from "@/client/connection/handle";
import { useTable } from "@/client/kit/hooks";
import type { CharacterProps } from "@/client/kit/slots/slots";
import type { FigureView } from "@/rules/aquarius/characters/sheet";
import { ContactCards } from "./contacts";
import { giftsOf } from "./gift-list";
import { Gifts } from "./gifts";
import { OwnRites } from "./rite-screen";

/** These spend no action, so there is more to choose afterwards. */
const FREE = ["ritual.start", "ritual.keep", "ritual.skip"];

/** The supernatural among a turn's other actions. `onDone` closes the dialog that holds them. */
export function TurnGifts({
  character,
  onDone,
}: CharacterProps<FigureView> & { onDone: () => void }): ReactNode {
  const table = useTable();
  const deliver = use(SendContext) ?? table.send;
  if (giftsOf(character).length === 0) return null;

  const send: TableHandle["send"] = async (command, draft) => {
    const refused = await deliver(command, draft);
    if (!refused && !FREE.includes(command.type)) onDone();
    return refused;
  };

  return (
    <SendContext value={send}>
      <OwnRites character={character} />
      <ContactCards character={character} />
      <Gifts character={character} />
    </SendContext>
  );
}

import { useState } from "react";
import { useFromView } from "@/client/kit/hooks";
import { useStored } from "@/client/ui/stored";
import { fightIn } from "@/rules/aquarius/rounds/order";

/** The body part to aim at. It lasts for one fight or, outside any, while the form is open. */
export function useAim(characterId: string): [string, (aim: string) => void] {
  const fightId = useFromView((view) => fightIn(view)?.id);
  const [stored, store] = useStored(`aim:${characterId}`);
  const passing = useState("");
  if (fightId === undefined) return passing;
  const [chosenIn, aim = ""] = stored.split(" ");
  return [chosenIn === fightId ? aim : "", (part) => store(`${fightId} ${part}`)];
}

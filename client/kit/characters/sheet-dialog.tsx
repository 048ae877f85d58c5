import type { ReactNode } from "react";
import { Dialog } from "@/client/ui/dialog";
import type { Characters } from "@/rules/core/characters/character";
import { useFromView } from "../hooks";
import { Sheet } from "./sheet";

export function SheetDialog({
  characterId,
  onClose,
}: {
  characterId: string;
  onClose: () => void;
}): ReactNode {
  const character = useFromView((view) => view.find<Characters>("character", characterId));
  if (!character) return null;
  return (
    <Dialog wide title={character.name} onClose={onClose}>
      <Sheet character={character} />
    </Dialog>
  );
}

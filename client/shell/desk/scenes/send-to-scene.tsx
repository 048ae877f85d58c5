import type { ReactNode } from "react";
import { useCommand, useFromView } from "@/client/kit/hooks";
import { useSceneNames } from "@/client/kit/scenes/names";
import type { CharacterProps } from "@/client/kit/slots/slots";
import { OptionCard } from "@/client/ui/option";
import { ownScenes } from "@/rules/core/scenes/lookup";

export function SendToScene({
  character,
  onClose,
}: CharacterProps & { onClose: () => void }): ReactNode {
  const nameOf = useSceneNames();
  const others = useFromView((view) => ownScenes(view).filter((id) => id !== character.sceneId));
  const { send, busy } = useCommand();
  async function move(sceneId: string): Promise<void> {
    if (await send({ type: "scene.move", sceneId, characterIds: [character.id] })) onClose();
  }
  return others.map((id) => (
    <OptionCard key={id} title={nameOf(id)} busy={busy} onClick={() => void move(id)} />
  ));
}

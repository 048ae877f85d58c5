import { useLocale } from "next-intl";
import type { ReactNode } from "react";
import { Picker } from "@/client/kit/characters/picker";

export function AddCharacter({ onClose }: { onClose: () => void }): ReactNode {
  const locale = useLocale();
  return (
    <Picker
      onClose={onClose}
      commandFor={(templateId) => ({ type: "character.add", templateId, locale })}
    />
  );
}

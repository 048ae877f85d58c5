import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import { Dialog } from "@/client/ui/dialog";
import { useTableState } from "@/client/kit/hooks";
import { Entry } from "@/client/kit/entries/entry";
import { Now } from "@/client/kit/slots/now";
import type { CharacterProps } from "@/client/kit/slots/slots";
import { logOf } from "@/client/connection/state";

/** The GM plays an NPC, or a silent player's character, with the screen that a player would have. */
export function ActAs({ character, onClose }: CharacterProps & { onClose: () => void }): ReactNode {
  const t = useTranslations("desk");
  const seq = useTableState(({ replica }) => replica.seq);
  const [openedAt] = useState(seq);
  const latest = useTableState((state) => logOf(state).at(-1));
  return (
    <Dialog title={t("actAs", { name: character.name })} onClose={onClose}>
      {latest && latest.seq > openedAt && (
        <div className="sticky -top-1 z-10 max-h-[26dvh] overflow-y-auto rounded-xl shadow-[0_0_0_0.5rem_var(--color-ground)]">
          <Entry entry={latest} menu={false} />
        </div>
      )}
      <Now character={character} />
    </Dialog>
  );
}

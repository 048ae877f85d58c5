import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Button } from "@/client/ui/button";
import { Loading } from "@/client/ui/empty-state";
import { ErrorText } from "@/client/ui/fields";
import { OptionCard } from "@/client/ui/option";
import { type Npc, useNpcs } from "./use-npcs";

interface NpcOptionsProps {
  offers?: (npc: Npc) => boolean;
  busy: boolean;
  onPick: (origin: Npc["origin"]) => void;
}

/** The GM's own NPCs and the ready-made foes, each one tap away. */
export function NpcOptions({ offers = () => true, busy, onPick }: NpcOptionsProps): ReactNode {
  const t = useTranslations();
  const { npcs, loading, error, reload } = useNpcs();
  return (
    <>
      <div className="grid gap-2 @md:grid-cols-2">
        {npcs.filter(offers).map(({ subject, name, blurb, stance, origin, returns }) => (
          <OptionCard
            key={subject}
            title={name}
            detail={
              blurb ??
              `${t(returns ? "scenes.asTheyLeft" : "desk.addFoe.fromLibrary")} · ${t(`table.cast.stance.${stance}`)}`
            }
            busy={busy}
            onClick={() => onPick(origin)}
          />
        ))}
      </div>
      {loading && <Loading />}
      <ErrorText>{error}</ErrorText>
      {error && <Button onClick={reload}>{t("ui.retry")}</Button>}
    </>
  );
}

import { Check } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { CharacterAvatar } from "@/client/kit/characters/character-avatar";
import { CommandButton } from "@/client/kit/command-button";
import { useCampaign, useCommand, useSlots, useTable, useView } from "@/client/kit/hooks";
import { Button } from "@/client/ui/button";
import { Dialog } from "@/client/ui/dialog";
import { OptionCard } from "@/client/ui/option";
import { castOf } from "@/rules/core/characters/cast";
import type { CharacterView } from "@/rules/core/characters/character";
import { isOfParty } from "@/rules/core/characters/party";
import { byStance, isFoe } from "@/rules/core/characters/stance";
import { knownBy } from "@/rules/core/knowledge/lookup";
import type { AnyCommand } from "@/rules/registry";

interface ListenerProps {
  listener: CharacterView;
  /** Why there is no need. */
  reason: string | null;
  command: AnyCommand;
}

function Listener({ listener, reason, command }: ListenerProps): ReactNode {
  const { send, busy } = useCommand();
  return (
    <OptionCard
      title={listener.name}
      leading={<CharacterAvatar character={listener} />}
      trailing={reason && <Check aria-hidden size={18} className="text-good" />}
      reason={reason}
      busy={busy}
      onClick={() => void send(command)}
    />
  );
}

interface TellProps {
  teller: CharacterView;
  thingId: string;
  title: string;
}

/** Each tap tells one more, so that telling some needs no form. */
export function Tell({ teller, thingId, title }: TellProps): ReactNode {
  const t = useTranslations("case.tell");
  const view = useView();
  const { isDead, isDown } = useSlots();
  const { archived } = useCampaign();
  const { access } = useTable();
  const [open, setOpen] = useState(false);
  if (archived || access.as || isDown?.(teller) || knownBy(view, null, thingId)) return null;

  const { told = {}, heard = null } = knownBy(view, teller.id, thingId) ?? {};
  const reasonOf = (id: string): string | null => {
    if (Object.hasOwn(told, id)) return t("told");
    return heard?.by?.id === id || heard?.with.some((each) => each.id === id) ? t("knows") : null;
  };
  const here = castOf(view)
    .filter((each) => ![teller.id, thingId].includes(each.id) && !isDead?.(each) && !each.lost)
    .filter((each) => !isFoe(each) || knownBy(view, teller.id, each.id))
    .sort(byStance);
  const untold = here.filter((each) => isOfParty(each) && !reasonOf(each.id));
  const tell = (to: CharacterView[]): AnyCommand => ({
    type: "knowledge.tell",
    thingId,
    characterId: teller.id,
    toIds: to.map(({ id }) => id),
  });
  return (
    <>
      <Button
        aria-label={t("named", { title })}
        className="shrink-0 text-sm"
        onClick={() => setOpen(true)}
      >
        {t("button")}
      </Button>
      {open && (
        <Dialog title={title} onClose={() => setOpen(false)}>
          <p className="text-sm text-quiet">{t(here.length > 0 ? "hint" : "alone")}</p>
          {here.map((each) => (
            <Listener
              key={each.id}
              listener={each}
              reason={reasonOf(each.id)}
              command={tell([each])}
            />
          ))}
          {untold.length > 1 && (
            <CommandButton
              variant="primary"
              size="large"
              command={tell(untold)}
              onDone={() => setOpen(false)}
            >
              {t("everyone")}
            </CommandButton>
          )}
        </Dialog>
      )}
    </>
  );
}

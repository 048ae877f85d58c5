import { useLocale, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Avatar } from "@/client/ui/avatar";
import { Actions, Button } from "@/client/ui/button";
import { Loading } from "@/client/ui/empty-state";
import { ErrorText } from "@/client/ui/fields";
import { OptionCard } from "@/client/ui/option";
import { castOf } from "@/rules/core/characters/cast";
import type { AnyCommand } from "@/rules/registry";
import { CharacterAvatar } from "./character-avatar";
import { useCommand, useSlots, useView } from "../hooks";
import { BuilderButton } from "./builder-button";
import { useTemplates } from "./use-templates";

interface PickerProps {
  onClose?: () => void;
  /** What a tap on a ready-made character sends, if not a player's taking it. */
  commandFor?: (templateId: string) => AnyCommand;
}

/** One tap takes a character: one that nobody plays, or a ready-made one. */
export function Picker({ onClose, commandFor }: PickerProps): ReactNode {
  const t = useTranslations();
  const locale = useLocale();
  const view = useView();
  const { data, error, reload } = useTemplates();
  const { send, busy } = useCommand();
  const gm = view.viewer.role === "gm";
  const { isDead } = useSlots();
  const party = castOf(view.everywhere).filter(
    // A player is not told how those in other scenes fare.
    (each) => !each.npc && !(each.outward && isDead?.(each)),
  );
  const free = gm
    ? []
    : party.filter(({ seatId, sceneId }) => seatId === null && sceneId === view.sceneId);
  const templates = data?.filter(
    ({ id, npc }) => !npc && !free.some(({ template }) => template === id),
  );

  async function take(command: AnyCommand): Promise<void> {
    if (await send(command)) onClose?.();
  }

  return (
    <>
      <div className="grid gap-2 @xl:grid-cols-2">
        {free.map((character) => (
          <OptionCard
            key={character.id}
            title={character.name}
            detail={
              data?.find(({ id }) => id === character.template)?.blurb[locale] ??
              t("table.picker.free")
            }
            leading={<CharacterAvatar character={character} />}
            busy={busy}
            onClick={() => void take({ type: "character.claim", characterId: character.id })}
          />
        ))}
        {templates?.map(({ id: templateId, name, blurb }, index) => (
          <OptionCard
            key={templateId}
            title={name[locale]}
            detail={
              party.some(({ template }) => template === templateId)
                ? `${blurb[locale]} ${t("table.picker.taken")}`
                : blurb[locale]
            }
            leading={<Avatar name={name[locale]} colour={index} />}
            busy={busy}
            onClick={() =>
              void take(commandFor?.(templateId) ?? { type: "character.take", templateId, locale })
            }
          />
        ))}
      </div>
      {!data && !error && <Loading />}
      <ErrorText>{error}</ErrorText>
      {error && <Button onClick={reload}>{t("ui.retry")}</Button>}
      <Actions className="sticky -bottom-4 -mb-3 bg-ground pb-3">
        <BuilderButton size="large" label={t("table.picker.own")} />
      </Actions>
    </>
  );
}

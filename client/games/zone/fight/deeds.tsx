import type { ReactNode } from "react";
import { useTextDraft } from "@/client/kit/drafts";
import { useCommand, useView } from "@/client/kit/hooks";
import { useWords } from "@/client/kit/words";
import { Button } from "@/client/ui/button";
import { TextField } from "@/client/ui/fields";
import { LIMITS } from "@/rules/core/limits";
import { armsOf, roundsToReload } from "@/rules/zone/characters/arms";
import type { Deed } from "@/rules/zone/fight/turn";
import { attempt } from "../attempt";
import type { FigureProps } from "../props";
import { mapOnTable } from "@/rules/core/map/distance";
import { tokenId } from "@/rules/core/map/geometry";
import type { Tokens } from "@/rules/core/map/records";

/** The ways to spend a turn's action. */
export function Deeds({
  character: { id: characterId, sheet },
  turnId,
}: FigureProps & { turnId: string }): ReactNode {
  const { t, localized } = useWords();
  const view = useView();
  const { send, busy } = useCommand();
  const draft = useTextDraft(`deed:${characterId}`);
  const { text } = draft;
  if (!sheet) return null;

  // A player on a map moves by dragging. The GM's dragging is free, so the GM keeps the button.
  const drags =
    view.viewer.role !== "gm" &&
    view.find<Tokens>("token", tokenId(mapOnTable(view)?.id ?? "", characterId)) !== undefined;
  const deeds: [label: string, deed: Deed][] = [
    sheet.prone
      ? [t("fight.deed.stand"), { deed: "stand-up" }]
      : [t("fight.deed.prone"), { deed: "lie-down" }],
  ];
  if (!drags) deeds.unshift([t("fight.deed.move"), { deed: "move" }]);
  for (const arm of armsOf(view, sheet)) {
    if (arm.id === null) continue;
    const params = { weapon: localized(arm.name) };
    if (!arm.ready) deeds.push([t("fight.deed.draw", params), { deed: "draw", weaponId: arm.id }]);
    if (attempt(() => roundsToReload(arm)).value)
      deeds.push([t("fight.deed.reload", params), { deed: "reload", weaponId: arm.id }]);
  }
  const act = (deed: Deed): Promise<boolean> =>
    send({ type: "turn.act", characterId, turnId, ...deed });

  return (
    <>
      {drags && <p className="text-sm text-quiet">{t("map.dragToMove")}</p>}
      <div className="grid grid-cols-2 gap-2">
        {deeds.map(([label, deed], index) => (
          <Button key={index} busy={busy} onClick={() => void act(deed)}>
            {label}
          </Button>
        ))}
      </div>
      <form
        className="flex items-end gap-2"
        onSubmit={(event) => {
          event.preventDefault();
          void send({ type: "turn.act", characterId, turnId, deed: "other", text }, draft);
        }}
      >
        <TextField
          hideLabel
          className="flex-1"
          label={t("fight.deed.other")}
          placeholder={t("fight.deed.other")}
          maxLength={LIMITS.line}
          {...draft.field}
        />
        <Button type="submit" busy={busy} disabled={!text.trim()}>
          {t("fight.deed.do")}
        </Button>
      </form>
    </>
  );
}

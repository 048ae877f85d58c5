import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { useRefusal } from "@/app/_i18n/hooks";
import { useCommand, useView } from "@/app/_table/hooks";
import type { CharacterProps } from "@/app/_table/slots";
import { Button } from "@/app/_ui/button";
import { Dialog } from "@/app/_ui/dialog";
import { TextField } from "@/app/_ui/fields";
import { OptionCard } from "@/app/_ui/option";
import { spotOf } from "@/rules/aquarius/attacks/bearing";
import type { FigureView } from "@/rules/aquarius/characters/sheet";
import { planAction } from "@/rules/aquarius/rounds/action-plan";
import { mayWait, metresLeft, type SmallDeed, sprintLength } from "@/rules/aquarius/rounds/movement";
import { obstacle } from "@/rules/aquarius/rounds/obstacle";
import { LIMITS } from "@/rules/core/limits";
import type { AnyCommand } from "@/rules/registry";
import { ReloadOptions } from "../attacks/reload";
import { useCheckDialog } from "../checks/use-check-dialog";
import { useDeclaration } from "./declaration";
import { type Gait, MoveForm } from "./move-form";

interface ListProps extends CharacterProps<FigureView> {
  onMove: (gait: Gait) => void;
  onCheck: () => void;
  onClose: () => void;
}

function ActionList({ character, onMove, onCheck, onClose }: ListProps): ReactNode {
  const t = useTranslations("rounds");
  const refusal = useRefusal();
  const view = useView();
  const { send, busy } = useCommand();
  const { id: characterId, name } = character;
  const { input, reason, control } = useDeclaration(characterId);
  const [text, setText] = useState("");
  const metres = metresLeft(view, characterId, input.actions);
  const noSprint = planAction(view, characterId, { whole: true }).obstacle;
  const noWait = mayWait(view, characterId) ? null : obstacle("too-late-to-wait", { name });
  const deeds: SmallDeed[] = ["lean-out", "duck-back", "draw", spotOf(view, characterId).prone ? "stand-up" : "lie-down"];

  async function perform(command: AnyCommand): Promise<void> {
    if (await send(command)) onClose();
  }

  return (
    <>
      {control}
      <div className="grid grid-cols-2 gap-2">
        <OptionCard title={t("move")} detail={t("upTo", { metres })} reason={reason ?? (metres === 0 ? t("noMetres") : null)} onClick={() => onMove("move")} />
        <OptionCard title={t("sprint")} detail={t("sprintCost", { metres: sprintLength(view, characterId) })} reason={noSprint && refusal(noSprint)} onClick={() => onMove("sprint")} />
        <OptionCard title={t("check")} detail={t("checkDetail")} reason={reason} onClick={onCheck} />
        <OptionCard
          title={t("wait")}
          detail={t("waitDetail")}
          reason={noWait && refusal(noWait)}
          busy={busy}
          onClick={() => void perform({ type: "turn.wait", characterId, moment: input.moment })}
        />
        <ReloadOptions character={character} onDone={onClose} />
        {deeds.map((deed) => (
          <OptionCard key={deed} title={t(`deed.${deed}`)} reason={reason} busy={busy} onClick={() => void perform({ type: "turn.act", characterId, deed, ...input })} />
        ))}
      </div>
      <form
        className="flex items-end gap-2"
        onSubmit={(event) => {
          event.preventDefault();
          void perform({ type: "turn.act", characterId, deed: "other", text, ...input });
        }}
      >
        <TextField className="flex-1" label={t("somethingElse")} value={text} onChange={setText} maxLength={LIMITS.line} required />
        <Button type="submit" busy={busy} disabled={reason !== undefined}>{t("doIt")}</Button>
      </form>
    </>
  );
}

/** All that a turn offers besides an attack. */
export function OtherActions({ character }: CharacterProps<FigureView>): ReactNode {
  const t = useTranslations("rounds");
  const [page, setPage] = useState<"list" | Gait | null>(null);
  const check = useCheckDialog(character);
  const close = (): void => setPage(null);
  function makeCheck(): void {
    close();
    check.compose({ skill: "athletics" });
  }
  return (
    <>
      <Button className="flex-1" onClick={() => setPage("list")}>{t("otherAction")}</Button>
      {page && (
        <Dialog title={t(page === "list" ? "otherAction" : page)} onClose={close}>
          {page === "list" ? (
            <ActionList character={character} onMove={setPage} onCheck={makeCheck} onClose={close} />
          ) : (
            <MoveForm character={character} gait={page} onDone={close} />
          )}
        </Dialog>
      )}
      {check.dialog}
    </>
  );
}

import { useTranslations } from "next-intl";
import { type ReactNode, Suspense, useState } from "react";
import { useRefusal } from "@/client/i18n/hooks";
import { useTextDraft } from "@/client/kit/drafts";
import { type DraftHandle, useCommand, useView } from "@/client/kit/hooks";
import { type CharacterProps, lazily } from "@/client/kit/slots/slots";
import { Button } from "@/client/ui/button";
import { TextField } from "@/client/ui/fields";
import { OptionCard } from "@/client/ui/option";
import { spotOf } from "@/rules/aquarius/positions/place";
import type { FigureView } from "@/rules/aquarius/characters/sheet";
import type { Test } from "@/rules/aquarius/checks/pool";
import { planAction } from "@/rules/aquarius/rounds/action-plan";
import {
  mayWait,
  metresLeft,
  type SmallDeed,
  sprintLength,
  walkObstacle,
} from "@/rules/aquarius/rounds/movement";
import { LIMITS } from "@/rules/core/limits";
import type { AnyCommand } from "@/rules/registry";
import { ReloadOptions } from "../attacks/reload";
import { CheckComposer } from "../checks/check-composer";
import { TestSelect } from "../checks/test-picker";
import { useDeclaration } from "./declaration";
import type { Gait } from "./move-form";

const MoveForm = lazily(async () => (await import("./move-form")).MoveForm);
const TurnGifts = lazily(async () => (await import("../supernatural/turn-gifts")).TurnGifts);
const TurnAid = lazily(async () => (await import("../time/first-aid")).TurnAid);

export type Page = Gait | "check" | "otherAction";

interface ListProps extends CharacterProps<FigureView> {
  onOpen: (page: Page) => void;
  onClose: () => void;
}

function ActionList({ character, onOpen, onClose }: ListProps): ReactNode {
  const t = useTranslations("rounds");
  const refusal = useRefusal();
  const view = useView();
  const { send, busy } = useCommand();
  const characterId = character.id;
  const { input, reason, control } = useDeclaration(characterId);
  const draft = useTextDraft(`deed:${characterId}`);
  const { text } = draft;
  const metres = metresLeft(view, characterId, input.actions);
  const onFoot = walkObstacle(view, characterId) === null;
  const noSprint = planAction(view, characterId, { whole: true }).obstacle;
  const deeds: Exclude<SmallDeed, "other">[] = [
    "lean-out",
    "duck-back",
    "draw",
    spotOf(view, characterId).prone ? "stand-up" : "lie-down",
  ];

  async function perform(command: AnyCommand, written?: DraftHandle): Promise<void> {
    if (await send(command, written)) onClose();
  }

  return (
    <>
      {control}
      <div className="grid grid-cols-2 gap-2">
        {onFoot && (
          <>
            <OptionCard
              title={t("move")}
              detail={t("upTo", { metres })}
              reason={reason ?? (metres === 0 ? t("noMetres") : null)}
              onClick={() => onOpen("move")}
            />
            <OptionCard
              title={t("sprint")}
              detail={t("sprintCost", { metres: sprintLength(view, characterId) })}
              reason={
                noSprint?.code === "needs-whole-round"
                  ? t("alreadyActed")
                  : noSprint && refusal(noSprint)
              }
              onClick={() => onOpen("sprint")}
            />
          </>
        )}
        <OptionCard
          title={t("check")}
          detail={t("checkDetail")}
          reason={reason}
          onClick={() => onOpen("check")}
        />
        <OptionCard
          title={t("wait")}
          detail={t("waitDetail")}
          reason={mayWait(view, characterId) ? null : t("alreadyActed")}
          busy={busy}
          onClick={() => void perform({ type: "turn.wait", characterId, moment: input.moment })}
        />
        <ReloadOptions character={character} onDone={onClose} />
        {deeds.map((deed) => (
          <OptionCard
            key={deed}
            title={t(`deed.${deed}`)}
            reason={reason}
            busy={busy}
            onClick={() => void perform({ type: "turn.act", characterId, deed, ...input })}
          />
        ))}
      </div>
      <form
        className="flex items-end gap-2"
        onSubmit={(event) => {
          event.preventDefault();
          void perform({ type: "turn.act", characterId, deed: "other", text, ...input }, draft);
        }}
      >
        <TextField
          className="flex-1"
          label={t("somethingElse")}
          {...draft.field}
          maxLength={LIMITS.line}
          required
        />
        <Button type="submit" busy={busy} disabled={reason !== undefined}>
          {t("doIt")}
        </Button>
      </form>
    </>
  );
}

function CheckForm({
  character: { id, sheet },
  onDone,
}: CharacterProps<FigureView> & { onDone: () => void }): ReactNode {
  const t = useTranslations("rounds");
  const [test, setTest] = useState<Test>({ skill: "athletics" });
  if (!sheet) return null;
  return (
    <>
      <TestSelect label={t("whatToRoll")} sheet={sheet} value={test} onChange={setTest} />
      <CheckComposer characterId={id} sheet={sheet} test={test} onRolled={onDone} />
    </>
  );
}

export function ActionPages({ page, ...list }: ListProps & { page: Page }): ReactNode {
  const form = { character: list.character, onDone: list.onClose };
  if (page === "check") return <CheckForm {...form} />;
  if (page !== "otherAction") return <MoveForm {...form} gait={page} />;
  return (
    <>
      <Suspense>
        <TurnGifts {...form} />
        <TurnAid {...form} />
      </Suspense>
      <ActionList {...list} />
    </>
  );
}

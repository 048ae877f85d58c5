import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import { useCommand } from "@/app/_table/hooks";
import { Button } from "@/app/_ui/button";
import { MultiChoiceGrid } from "@/app/_ui/choices";
import { ErrorText, TextArea } from "@/app/_ui/fields";
import type { EntryKind } from "@/rules/core/entries/kind";
import { LIMITS } from "@/rules/core/limits";
import type { EntryView } from "@/rules/core/protocol";
import type { ViewOf } from "@/rules/core/records/kind";
import type { AnyCommand } from "@/rules/registry";
import type { AttackCards } from "@/rules/zone/attacks/card";
import type { CheckCards } from "@/rules/zone/checks/card";
import type { Closable } from "../props";

function isOf<Kind extends EntryKind>(
  entry: EntryView,
  kind: Kind["kind"],
): entry is EntryView<ViewOf<Kind>> {
  return entry.kind === kind;
}

interface Ruler {
  rule: (command: AnyCommand) => void;
  busy: boolean;
}

function OverruleCheck({
  entry,
  rule,
  busy,
}: Ruler & { entry: EntryView<ViewOf<CheckCards>> }): ReactNode {
  const t = useTranslations("checks.overrule");
  const { outcome } = entry.view;
  if (outcome !== "success" && outcome !== "failure") return null;
  const success = outcome === "failure";
  return (
    <Button
      busy={busy}
      onClick={() => rule({ type: "check.overrule", entryId: entry.id, success })}
    >
      {success ? t("toSuccess") : t("toFailure")}
    </Button>
  );
}

function OverruleAttack({
  entry,
  rule,
  busy,
}: Ruler & { entry: EntryView<ViewOf<AttackCards>> }): ReactNode {
  const t = useTranslations("checks.overrule");
  const { dice, hits: rolled, withdrawn } = entry.view;
  const [chosen, setChosen] = useState(rolled?.flatMap((hit, index) => (hit ? index : [])) ?? []);
  if (!rolled || withdrawn) return null;
  const hits = dice.map((_, index) => chosen.includes(index));
  return (
    <>
      <MultiChoiceGrid
        label={t("whichHit")}
        columns={3}
        options={dice.map(({ total }, index) => ({
          value: index,
          title: t("die", { number: index + 1, total }),
        }))}
        values={chosen}
        onChange={setChosen}
      />
      <Button
        busy={busy}
        disabled={hits.join() === rolled.join()}
        onClick={() => rule({ type: "attack.overrule", entryId: entry.id, hits })}
      >
        {t("changeHits")}
      </Button>
    </>
  );
}

export function RuleOnRoll({ entry, onClose }: Closable & { entry: EntryView }): ReactNode {
  const t = useTranslations("checks.overrule");
  const [text, setText] = useState("");
  const { send, busy, error } = useCommand({ inline: true });
  const rule = (command: AnyCommand): void => void send(command).then((done) => done && onClose());
  return (
    <>
      <TextArea
        label={t("effect")}
        hint={t("effectHint")}
        maxLength={LIMITS.line}
        value={text}
        onChange={setText}
      />
      <Button
        variant="primary"
        busy={busy}
        disabled={!text.trim()}
        onClick={() => rule({ type: "ruling.add", entryId: entry.id, text })}
      >
        {t("announce")}
      </Button>
      <div className="flex flex-col gap-2 border-t pt-3 empty:hidden">
        {isOf<CheckCards>(entry, "check") && (
          <OverruleCheck entry={entry} rule={rule} busy={busy} />
        )}
        {isOf<AttackCards>(entry, "attack") && (
          <OverruleAttack entry={entry} rule={rule} busy={busy} />
        )}
      </div>
      <ErrorText>{error}</ErrorText>
    </>
  );
}

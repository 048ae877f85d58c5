import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { useCommand, useView } from "@/client/kit/hooks";
import { Button } from "@/client/ui/button";
import { EmptyState } from "@/client/ui/empty-state";
import { ErrorText, TextField } from "@/client/ui/fields";
import { figuresIn } from "@/rules/aquarius/characters/figures";
import { LIMITS } from "@/rules/core/limits";
import { likelyPlan } from "./plan";
import { PlanFields } from "./plan-fields";

export function ChaseSetUp({ onClose }: { onClose: () => void }): ReactNode {
  const t = useTranslations("chase.setUp");
  const view = useView();
  const { send, busy, error } = useCommand({ inline: true });
  const [plan, setPlan] = useState(() => likelyPlan(view));
  const riders = figuresIn(view).filter(({ outward }) => outward.life !== "dead");
  if (riders.length < 2) return <EmptyState title={t("tooFew")} hint={t("tooFewHint")} />;
  return (
    <form
      className="flex flex-col gap-3"
      onSubmit={(event) => {
        event.preventDefault();
        void send({ type: "chase.start", ...plan }).then((started) => started && onClose());
      }}
    >
      <PlanFields plan={plan} onChange={setPlan} riders={riders} />
      <TextField
        label={t("title")}
        placeholder={t("titleExample")}
        maxLength={LIMITS.name}
        value={plan.title}
        onChange={(title) => setPlan({ ...plan, title })}
      />
      <ErrorText>{error}</ErrorText>
      <Button type="submit" variant="primary" size="large" busy={busy} className="sticky bottom-0">
        {t("start")}
      </Button>
    </form>
  );
}

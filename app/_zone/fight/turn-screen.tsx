import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useCommand, useView } from "@/app/_table/hooks";
import { Actions, Button } from "@/app/_ui/button";
import { Disclosure } from "@/app/_ui/disclosure";
import { Eyebrow, Heading } from "@/app/_ui/headings";
import { fighterIn, fightIn } from "@/rules/zone/fight/lookup";
import { AttackForm } from "../attacks/attack-form";
import type { FigureProps } from "../props";
import { Deeds } from "./deeds";
import { Tokens } from "./tokens";

export function TurnScreen({ character }: FigureProps): ReactNode {
  const t = useTranslations("fight");
  const view = useView();
  const { send, busy } = useCommand();
  const fighter = fighterIn(view, character.id);
  const { sheet } = character;
  if (!fighter || !sheet) return null;
  const { turnId, attack, action } = fighter;
  const end = (): void => void send({ type: "turn.end", turnId });
  const deeds = <Deeds character={character} turnId={turnId} />;
  return (
    <>
      <div className="flex flex-wrap items-center justify-between gap-x-2 gap-y-1">
        <Eyebrow>
          {t("yourTurn", { round: fightIn(view)?.round ?? 1, prone: String(sheet.prone) })}
        </Eyebrow>
        <Tokens named fighter={fighter} />
      </div>
      {attack ? (
        <AttackForm
          characterId={character.id}
          sheet={sheet}
          fighter={fighter}
          extra={action && <Disclosure summary={t("useAction")}>{deeds}</Disclosure>}
          beside={
            <Button busy={busy} onClick={end}>
              {t("endTurn")}
            </Button>
          }
        />
      ) : (
        <>
          <Heading size="large">{action ? t("actionLeft") : t("allSpent")}</Heading>
          <p className="text-quiet">{action ? t("actionLeftHint") : t("allSpentHint")}</p>
          {action && deeds}
          <Actions>
            <Button variant="primary" size="large" busy={busy} onClick={end}>
              {t("endTurn")}
            </Button>
          </Actions>
        </>
      )}
    </>
  );
}

import { clsx } from "clsx";
import { useTranslations } from "next-intl";
import { Suspense, type ReactNode } from "react";
import { useView } from "@/client/kit/hooks";
import { Eyebrow, Heading } from "@/client/ui/headings";
import { livingIn } from "@/rules/zone/characters/cast";
import { fighterIn, fightIn } from "@/rules/zone/fight/lookup";
import { AttackForm } from "../attacks/attack-form";
import type { FigureProps } from "../props";
import { Care, needsCare } from "../wounds/needs-care";
import { Deeds } from "./deeds";
import { Tokens } from "./tokens";
import { TurnButtons } from "./turn-buttons";
import { TurnFold } from "./turn-fold";
import { TurnMap } from "@/client/kit/map/turn-map";

export function TurnScreen({ character }: FigureProps): ReactNode {
  const t = useTranslations("fight");
  const view = useView();
  const fighter = fighterIn(view, character.id);
  const { sheet } = character;
  if (!fighter || !sheet) return null;
  const { turnId, attack, action, side } = fighter;
  const dying = livingIn(view).find(
    ({ id, outward }) => outward.condition === "dying" && fighterIn(view, id)?.side === side,
  );
  const summary =
    dying && !character.npc ? (
      <span className="text-harm">{t("useActionFor", { name: dying.name })}</span>
    ) : (
      t("useAction")
    );
  const deeds = (
    <>
      <Suspense>{needsCare(view, character) && <Care character={character} />}</Suspense>
      <Deeds character={character} turnId={turnId} />
    </>
  );
  return (
    <>
      <div
        className={clsx(
          "flex flex-wrap items-center justify-between gap-x-2 gap-y-1",
          !sheet.prone && "mapped:sr-only",
        )}
      >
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
          extra={action && <TurnFold summary={summary}>{deeds}</TurnFold>}
        />
      ) : (
        <>
          <Heading size="large">{action ? t("actionLeft") : t("allSpent")}</Heading>
          <p className="text-quiet">{action ? t("actionLeftHint") : t("allSpentHint")}</p>
          {action && <TurnMap characterId={character.id} />}
          {action && deeds}
          <TurnButtons turnId={turnId} />
        </>
      )}
    </>
  );
}

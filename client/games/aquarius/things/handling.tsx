import type { ReactNode } from "react";
import { useView } from "@/client/kit/hooks";
import type { HandlingProps } from "@/client/kit/slots/slots";
import { HandlingContext } from "@/client/kit/things/handling";
import { useWords } from "@/client/kit/words";
import { hindrance } from "@/rules/aquarius/rounds/action-plan";
import { outfit } from "@/rules/aquarius/things/outfit";
import { useDeclaration } from "../rounds/declaration";

export function Handling({ character, children }: HandlingProps): ReactNode {
  const { t, coded } = useWords();
  const view = useView();
  const characterId = character?.id;
  const { input, reason, control } = useDeclaration(characterId ?? "");
  const hindered = characterId ? hindrance(view, characterId) : null;
  const cost = control && (
    <>
      <p className="text-xs text-quiet">{t("things.takesAction")}</p>
      {control}
    </>
  );
  const effort = { characterId, ...input };
  const why = hindered ? coded("refusal", hindered) : reason;
  return (
    <HandlingContext value={{ outfit, effort, reason: why, cost }}>{children}</HandlingContext>
  );
}

import { type ReactNode, useState } from "react";
import { useView } from "@/client/kit/hooks";
import type { CharacterProps } from "@/client/kit/slots/slots";
import { useWords } from "@/client/kit/words";
import { ChoiceGrid, Segmented } from "@/client/ui/choices";
import type { FigureView } from "@/rules/aquarius/characters/sheet";
import { TELEPATHY } from "@/rules/aquarius/characters/skills";
import { type Part, poolSize } from "@/rules/aquarius/checks/pool";
import type { Contacts } from "@/rules/aquarius/supernatural/contact";
import {
  carriesAfar,
  mustForgoLuck,
  powerPool,
  resistancePool,
  SENSELESS_MIND,
} from "@/rules/aquarius/supernatural/pools";
import type { ReachTable } from "@/rules/aquarius/supernatural/tables";
import { canAct } from "@/rules/aquarius/wounds/ability";
import { castOf } from "@/rules/core/characters/cast";
import { rowsOf } from "@/rules/core/rule-tables/lookup";
import { chanceToBeat } from "@/rules/dice/pool-odds";
import { livingIn } from "../characters/character-choice";
import { PoolPreview } from "../checks/pool-preview";
import { Submit } from "../controls/submit";
import { useDeclaration } from "../rounds/declaration";
import { Points } from "./points";
import { RowChoice } from "./row-choice";

type Props = CharacterProps<FigureView> & { onClose: () => void };

function CovertOdds({
  telepath,
  target,
  parts,
}: {
  telepath: FigureView;
  target: FigureView;
  parts: Part[];
}): ReactNode {
  const { t } = useWords();
  const view = useView();
  const conscious = canAct(target.outward);
  const resistance = target.sheet && poolSize(view, resistancePool(view, target.sheet, TELEPATHY));
  return (
    <PoolPreview
      parts={parts}
      difficulty={conscious ? null : SENSELESS_MIND}
      against={conscious ? t("telepathy.theirWill") : undefined}
      chance={
        conscious && resistance !== null ? chanceToBeat(poolSize(view, parts), resistance) : null
      }
    >
      <p className="text-xs text-secret">
        {t(conscious ? "telepathy.felt" : "telepathy.unfelt", { name: target.name })}{" "}
        {mustForgoLuck(telepath, target, true) && t("telepathy.noLuck")}
      </p>
    </PoolPreview>
  );
}

export function ContactForm({ character, onClose }: Props): ReactNode {
  const { t } = useWords();
  const view = useView();
  const { id: characterId, sheet } = character;
  const { plan, input, reason, control } = useDeclaration(characterId);
  const [targetId, setTargetId] = useState<string>();
  const [wantedManner, setManner] = useState<"covert" | "open">("covert");
  const [reachId, setReachId] = useState("sight");
  const [points, setPoints] = useState(0);
  if (!sheet) return null;
  const held = view.all<Contacts>("contact").filter(({ telepathId }) => telepathId === characterId);
  const others = livingIn(view).filter(({ id }) => id !== characterId);
  const target = others.find(({ id }) => id === targetId);
  const absent = castOf(view.everywhere).filter(({ sceneId }) => sceneId !== view.sceneId);
  const mind = target ?? absent.find(({ id }) => id === targetId);
  const afar = mind !== target;
  const manner = afar ? "open" : wantedManner;
  const reaches = rowsOf<ReachTable>(view, "telepathy-reach").filter(
    ({ id }) => !afar || carriesAfar(id),
  );
  const reach = manner === "open" ? (reaches.find(({ id }) => id === reachId) ?? reaches[0]) : null;
  const parts = [...powerPool(view, sheet, TELEPATHY, points), ...plan.parts];

  const terms = { characterId, reach: reach?.id ?? null, points, ...input };

  return (
    <>
      <ChoiceGrid
        label={t("telepathy.whose")}
        options={[...others, ...absent].map(({ id, name, sceneId }) => ({
          value: id,
          title: name,
          detail: sceneId !== view.sceneId && t("telepathy.afar"),
          reason: held.some((contact) => contact.targetId === id) ? t("telepathy.held") : null,
        }))}
        value={targetId}
        onChange={setTargetId}
      />
      {!afar && (
        <Segmented
          label={t("telepathy.manner")}
          hideLabel
          options={(["covert", "open"] as const).map((value) => ({
            value,
            title: t(`telepathy.${value}`),
          }))}
          value={manner}
          onChange={setManner}
        />
      )}
      {manner === "open" && (
        <RowChoice
          label={t("telepathy.reach")}
          rows={reaches}
          parts={parts}
          value={reach?.id}
          onChange={setReachId}
        />
      )}
      {reach && <PoolPreview parts={parts} difficulty={reach.difficulty} />}
      {manner === "covert" && target && (
        <CovertOdds telepath={character} target={target} parts={parts} />
      )}
      <Points left={sheet.confidence} value={points} onChange={setPoints} />
      {control}
      <Submit
        command={
          mind && reach !== undefined
            ? { type: "telepathy.contact", targetId: mind.id, ...terms }
            : null
        }
        reason={reason}
        onDone={onClose}
      >
        {mind ? t("telepathy.reachOut") : t("telepathy.pickMind")}
      </Submit>
    </>
  );
}

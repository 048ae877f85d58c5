import { useState, type ReactNode } from "react";
import { useFromView, useView } from "@/client/kit/hooks";
import type { PromptProps } from "@/client/kit/slots/slots";
import { useWords } from "@/client/kit/words";
import { Button } from "@/client/ui/button";
import { Chip } from "@/client/ui/chip";
import { Checkbox } from "@/client/ui/fields";
import { Heading } from "@/client/ui/headings";
import { Stepper } from "@/client/ui/stepper";
import { figureIn } from "@/rules/zone/characters/cast";
import type { HealingPrompt } from "@/rules/zone/wounds/healing";
import type { InjuryPrompt } from "@/rules/zone/wounds/injury";
import { severityName } from "@/rules/zone/wounds/names";
import type { RepairPrompt } from "@/rules/zone/wounds/repair";
import { eased, MOST_HITS } from "@/rules/zone/characters/severity";

const BUTTONS = "flex flex-wrap gap-2 *:flex-auto";

export function InjuryScreen({ prompt, answer, busy }: PromptProps<InjuryPrompt>): ReactNode {
  const { t } = useWords();
  const { attacker, hits, criticals } = prompt.view;
  const name = useFromView((view) => figureIn(view, prompt.characterId)?.name ?? "");
  const [dice, setDice] = useState(hits);
  const [stun, setStun] = useState(false);
  return (
    <>
      <div className="flex flex-wrap items-center gap-2">
        <Heading size="small">{t("wounds.hits", { attacker, name, hits })}</Heading>
        {criticals > 0 && <Chip tone="good">{t("wounds.criticals", { criticals })}</Chip>}
      </div>
      <div className="grid items-center gap-x-4 @lg:grid-cols-2">
        <Stepper label={t("wounds.dice")} value={dice} onChange={setDice} min={1} max={MOST_HITS} />
        <Checkbox label={t("wounds.stun")} checked={stun} onChange={setStun} />
      </div>
      <div className={BUTTONS}>
        <Button variant="primary" busy={busy} onClick={() => answer({ dice, stun })}>
          {t("wounds.rollDice", { dice })}
        </Button>
        <Button busy={busy} onClick={() => answer({ dice: 0, stun })}>
          {t("wounds.noWound")}
        </Button>
      </div>
    </>
  );
}

export function HealingScreen({ prompt, answer, busy }: PromptProps<HealingPrompt>): ReactNode {
  const { t, localized } = useWords();
  const view = useView();
  const patient = figureIn(view, prompt.characterId);
  const wound = patient?.outward.wounds.find(({ id }) => id === prompt.view.woundId);
  const lighter = wound && eased(wound.severity);
  const params = { healer: prompt.view.healer, name: patient?.name ?? "" };
  return (
    <>
      <Heading size="small">{t("wounds.treated", params)}</Heading>
      <p className="text-quiet">
        {wound ? localized(severityName(view, wound.severity)) : t("refusal.no-such-wound")}
      </p>
      <div className={BUTTONS}>
        {lighter && (
          <Button variant="primary" busy={busy} onClick={() => answer("ease")}>
            {t("wounds.easeTo", { wound: localized(severityName(view, lighter)) })}
          </Button>
        )}
        {wound && (
          <Button
            variant={lighter ? "plain" : "primary"}
            busy={busy}
            onClick={() => answer("heal")}
          >
            {t("wounds.heal")}
          </Button>
        )}
        <Button busy={busy} onClick={() => answer("nothing")}>
          {t("wounds.noEffect")}
        </Button>
      </div>
    </>
  );
}

export function RepairScreen({ prompt, answer, busy }: PromptProps<RepairPrompt>): ReactNode {
  const { t, localized } = useWords();
  return (
    <>
      <Heading size="small">
        {t("wounds.repaired", { mender: prompt.view.mender, thing: localized(prompt.view.thing) })}
      </Heading>
      <div className={BUTTONS}>
        <Button variant="primary" busy={busy} onClick={() => answer("mend")}>
          {t("wounds.mend")}
        </Button>
        <Button busy={busy} onClick={() => answer("nothing")}>
          {t("wounds.noEffect")}
        </Button>
      </div>
    </>
  );
}

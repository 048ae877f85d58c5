import { X } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { useView } from "@/client/kit/hooks";
import type { PromptProps } from "@/client/kit/slots/slots";
import { useWords } from "@/client/kit/words";
import { Button, IconButton } from "@/client/ui/button";
import { ScreenTitle } from "@/client/ui/headings";
import { Menu } from "@/client/ui/menu";
import { Name } from "@/client/ui/name";
import { PinnedActions } from "@/client/ui/pinned-actions";
import { armourParts, coverOf, coverParts } from "@/rules/aquarius/positions/bearing";
import { diceIn } from "@/rules/aquarius/checks/pool";
import type { BlastPrompt } from "@/rules/aquarius/grenades/blast";
import { blastDice, blastRadius } from "@/rules/aquarius/grenades/blast-geometry";
import { scatterText } from "@/rules/aquarius/grenades/scatter-text";
import type { Victim } from "@/rules/aquarius/grenades/victims";
import { CoverSelect, MetresField } from "../attacks/ground-fields";
import { livingIn } from "../characters/character-choice";
import { ScatterDiagram } from "./scatter";

export function BlastScreen({ prompt, answer, busy }: PromptProps<BlastPrompt>): ReactNode {
  const t = useTranslations("grenades");
  const words = useWords();
  const view = useView();
  const { charge, scatter, suggested } = prompt.view;
  const [listed, setListed] = useState(suggested);
  const living = livingIn(view);
  const nameOf = ({ characterId }: Victim): string | undefined =>
    living.find(({ id }) => id === characterId)?.name;
  const victims = listed.filter((victim) => nameOf(victim) !== undefined);
  const change = (victim: Victim, changes: Partial<Victim>): void =>
    setListed(victims.map((each) => (each === victim ? { ...victim, ...changes } : each)));
  const diceFor = ({ characterId, metres, cover }: Victim): number =>
    Math.max(
      0,
      blastDice(charge, metres) +
        diceIn([...coverParts(view, cover), ...armourParts(view, characterId)]),
    );
  const absent = living.filter(({ id }) => !victims.some(({ characterId }) => characterId === id));
  const radius = blastRadius(charge);
  return (
    <>
      <div className="flex items-center justify-between gap-3">
        <div className="flex min-w-0 flex-col gap-1">
          <ScreenTitle eyebrow={words.localized(charge.name)}>{t("whoIsCaught")}</ScreenTitle>
          <p className="text-sm text-quiet">
            {scatter ? scatterText(scatter, words) : t("onTarget")} {t("confirmHint", { radius })}
          </p>
        </div>
        {scatter && <ScatterDiagram scatter={scatter} />}
      </div>
      {victims.map((victim) => {
        const name = nameOf(victim) ?? "";
        return (
          <div
            key={victim.characterId}
            role="group"
            aria-label={t("victim", { name })}
            className="grid grid-cols-[6rem_1fr_auto] items-center gap-x-2 @lg:grid-cols-[1fr_6rem_1fr_auto]"
          >
            <p className="flex min-w-0 items-baseline gap-1 @max-lg:col-span-3">
              <Name className="font-bold">{name}</Name>{" "}
              <span className="text-sm text-harm">{diceFor(victim)}d6</span>
            </p>
            <div className="flex items-center gap-1.5 text-sm text-quiet [&_input]:text-text">
              <MetresField
                label={words.t("attacks.distance")}
                hideLabel
                value={victim.metres}
                onChange={(metres) => change(victim, { metres })}
              />
              <span aria-hidden>{t("metre")}</span>
            </div>
            <CoverSelect
              label={words.t("attacks.cover")}
              hideLabel
              value={victim.cover}
              onChange={(cover) => change(victim, { cover })}
            />
            <IconButton
              label={t("notCaught", { name })}
              onClick={() => setListed(victims.filter((each) => each !== victim))}
            >
              <X aria-hidden size={18} />
            </IconButton>
          </div>
        );
      })}
      <Menu
        label={t("addVictim")}
        items={absent.map(({ id, name }) => ({
          label: name,
          onSelect: () =>
            setListed([...victims, { characterId: id, metres: radius, cover: coverOf(view, id) }]),
        }))}
      >
        {t("addVictim")}
      </Menu>
      <PinnedActions>
        <Button variant="primary" size="large" busy={busy} onClick={() => answer({ victims })}>
          {t("explode", { count: victims.length })}
        </Button>
      </PinnedActions>
    </>
  );
}

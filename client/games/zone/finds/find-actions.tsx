import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useCommand, useView } from "@/client/kit/hooks";
import { Button } from "@/client/ui/button";
import { Menu } from "@/client/ui/menu";
import { OptionCard } from "@/client/ui/option";
import { livingIn } from "@/rules/zone/characters/cast";
import { canAct } from "@/rules/zone/characters/severity";
import { fighterIn } from "@/rules/zone/fight/lookup";
import type { FindView } from "@/rules/zone/finds/find";
import { useSpecialAction } from "../fight/use-special-action";
import type { FigureProps } from "../props";
import { FindCard } from "./find-card";

/** A find, with all that one character can do about it. */
export function FindAtHand({ find, character }: FigureProps & { find: FindView }): ReactNode {
  const t = useTranslations();
  const view = useView();
  const { send, busy } = useCommand();
  const identifying = useSpecialAction(character, "identify");
  const { id: findId, holderId, shared, studies } = find;
  const { id: characterId, name } = character;
  const study = studies[characterId];
  const others = livingIn(view).filter(({ id }) => id !== characterId);
  const moment = fighterIn(view, characterId)?.turnId;
  const move = (way: { fromId: string } | { toId: string }): void =>
    void send({ type: "item.move", characterId, things: [{ thingId: findId }], moment, ...way });
  const tell = (withId?: string): void =>
    void send({ type: "find.share", findId, characterId, withId });
  if (!canAct(character.outward)) return <FindCard find={find} />;
  return (
    <FindCard find={find}>
      {!shared && study !== "known" && (
        <OptionCard
          title={t("finds.identify")}
          {...identifying}
          reason={study === "failed" ? t("refusal.already-tried", { name }) : identifying.reason}
          busy={busy}
          onClick={() => void send({ type: "find.identify", characterId, findId })}
        />
      )}
      <div className="flex flex-wrap gap-2 text-sm *:grow *:basis-2/5 empty:hidden print:hidden [&_button]:w-full">
        {!shared && study === "known" && (
          <>
            <Button busy={busy} onClick={() => tell()}>
              {t("finds.tellAll")}
            </Button>
            <Menu
              label={t("finds.tellOne")}
              items={others
                .filter(({ npc }) => !npc)
                .map((other) => ({ label: other.name, onSelect: () => tell(other.id) }))}
            >
              {t("finds.tellOne")}
            </Menu>
          </>
        )}
        {find.type === "artefact" && !holderId && (
          <Button busy={busy} onClick={() => move({ fromId: "ground" })}>
            {t("finds.take")}
          </Button>
        )}
        {holderId === characterId && (
          <>
            <Menu
              label={t("finds.handOver")}
              items={others.map((other) => ({
                label: other.name,
                onSelect: () => move({ toId: other.id }),
              }))}
            >
              {t("finds.handOver")}
            </Menu>
            <Button busy={busy} onClick={() => move({ toId: "ground" })}>
              {t("finds.drop")}
            </Button>
          </>
        )}
      </div>
    </FindCard>
  );
}

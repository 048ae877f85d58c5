import { useTranslations } from "next-intl";
import { Fragment, type ReactNode } from "react";
import { useLocalized } from "@/client/i18n/hooks";
import { CharacterAvatar } from "@/client/kit/characters/character-avatar";
import { useView } from "@/client/kit/hooks";
import type { Characters, CharacterView } from "@/rules/core/characters/character";
import { clueOfPage, knowersOf } from "@/rules/core/knowledge/lookup";
import type { WrittenClue } from "@/rules/core/pages/clues";
import type { PageClue } from "@/rules/core/pages/page-clues";
import type { AnyCommand } from "@/rules/registry";
import { usePage } from "../reading/context";
import { PageLink, Remark } from "../reading/inline";
import { CommandMenu } from "./command-menu";
import { Done, SmallButton } from "./small";
import { useAsking, usePresent } from "./use-asking";

const BARE_LINK = {
  heading: null,
  words: null,
  embed: false,
  style: "wiki",
  start: 0,
  end: 0,
} as const;

function useKnowers(clue: PageClue | undefined): CharacterView[] {
  const view = useView().everywhere;
  const record = clue && clueOfPage(view, clue);
  return (record ? knowersOf(view, record.id) : []).flatMap(
    ({ characterId }) => view.find<Characters>("character", characterId ?? "") ?? [],
  );
}

function Give({ clue, among }: { clue: PageClue; among: CharacterView[] }): ReactNode {
  const t = useTranslations("pages");
  const give = (to: CharacterView[]): AnyCommand => ({
    type: "clue.give",
    clue,
    characterIds: to.map(({ id }) => id),
  });
  if (among.length === 1) return <SmallButton command={give(among)}>{t("give")}</SmallButton>;
  const singly = among.map((each) => ({ label: each.name, command: give([each]) }));
  return (
    <CommandMenu
      label={t("give")}
      items={[{ label: t("allHere"), command: give(among) }, ...singly]}
    >
      {t("give")}
    </CommandMenu>
  );
}

/** Its buttons are for those present who do not know it yet. */
export function ClueCard({ written }: { written: WrittenClue }): ReactNode {
  const t = useTranslations("pages");
  const localized = useLocalized();
  const { live, clueOf } = usePage();
  const clue = clueOf(written);
  const knowers = useKnowers(clue);
  const unaware = usePresent().filter(({ id }) => !knowers.some((each) => each.id === id));
  const { asked, ask } = useAsking(`clue ${clue?.key}`, unaware, clue);
  const open = live && unaware.length > 0;
  const { title, text, leads, remarks } = written;
  const rolls = written.rolls.map((roll) => ({
    name: `${localized(roll.test.name)}${roll.field ? ` (${roll.field})` : ""} ${roll.number}`,
    ...ask(roll),
  }));
  const several = rolls.length > 1;
  const facts = [
    ...rolls.map(({ name, odds, command }) =>
      open && (command ?? knowers.length === 0) ? `${name}: ${odds}` : name,
    ),
    ...remarks.map((remark, index) => <Remark key={index} written={remark} />),
    ...leads.map((target, index) => (
      <Fragment key={index}>
        {index === 0 && `${t("leadsTo")} `}
        <PageLink link={{ ...BARE_LINK, target }} quoted={!live} />
      </Fragment>
    )),
  ];
  return (
    <div
      role="group"
      aria-label={title}
      data-place={title}
      className="flex scroll-mt-2 flex-wrap items-center justify-end gap-x-3 gap-y-1.5 rounded-xl border bg-ground px-3 py-2 font-sans text-base font-normal max-wide:bg-card"
    >
      <div className="min-w-0 grow basis-56">
        <p className="font-bold">{title}</p>
        {text && <p className="text-sm">{text}</p>}
        <p className="text-xs text-quiet">
          {facts.map((fact, index) => (
            <Fragment key={index}>
              {index > 0 && " · "}
              {fact}
            </Fragment>
          ))}
        </p>
        {knowers.length > 0 ? (
          <p className="mt-1 flex flex-wrap items-center gap-1">
            <Done>{t("knownTo", { names: knowers.map(({ name }) => name).join(", ") })}</Done>
            {knowers.map((each) => (
              <CharacterAvatar key={each.id} character={each} size="small" />
            ))}
          </p>
        ) : (
          asked && <p className="text-xs text-amber">{t("askedInVain")}</p>
        )}
      </div>
      {open && clue && (
        <div className="flex flex-wrap items-center justify-end gap-x-1.5">
          <Give clue={clue} among={unaware} />
          {rolls
            .filter(({ command }) => command)
            .map(({ name, command }, index) => (
              <SmallButton
                key={index}
                variant={asked || knowers.length > 0 ? "plain" : "primary"}
                command={command}
              >
                {several ? t("askFor", { name }) : t("ask")}
              </SmallButton>
            ))}
          <CommandMenu
            label={t("otherWays", { name: title })}
            items={rolls.flatMap(({ name, others }) =>
              others.map((other) =>
                several ? { ...other, label: `${name}: ${other.label}` } : other,
              ),
            )}
          />
        </div>
      )}
    </div>
  );
}

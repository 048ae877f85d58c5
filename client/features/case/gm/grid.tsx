import { Check, MessageCircle, Plus } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { useLocalized } from "@/client/i18n/hooks";
import { CharacterAvatar } from "@/client/kit/characters/character-avatar";
import { CommandButton } from "@/client/kit/command-button";
import { useFromView } from "@/client/kit/hooks";
import type { CharacterView } from "@/rules/core/characters/character";
import type { Sort } from "@/rules/core/knowledge/knowledge";
import { knownBy } from "@/rules/core/knowledge/lookup";
import type { AnyCommand } from "@/rules/registry";
import { ClueForm } from "./clue-form";
import type { Row } from "./rows";

interface CellProps {
  sort: Sort;
  row: Row;
  character: CharacterView;
}

/** A clue can be given here, and anything taken back but a handout, which has its own audience. */
function commandOf({ sort, row, character }: CellProps, knows: boolean): AnyCommand | null {
  const { thingId, written } = row;
  if (knows) {
    return thingId && sort !== "paper"
      ? { type: "knowledge.forget", characterId: character.id, thingId }
      : null;
  }
  const clue = written ? { clue: written } : { clueId: thingId };
  return sort === "clue" ? { type: "clue.give", ...clue, characterIds: [character.id] } : null;
}

function Cell(props: CellProps): ReactNode {
  const t = useTranslations("case");
  const localized = useLocalized();
  const { row, character } = props;
  const known = useFromView(
    (view) =>
      knownBy(view, character.id, row.thingId ?? "") ?? knownBy(view, null, row.thingId ?? ""),
  );
  const command = known?.characterId === null ? null : commandOf(props, known !== undefined);
  const state = known ? (known.heard ? "heard" : "knows") : "unaware";
  const fact = t("gm.cell", {
    state,
    name: character.name,
    teller: known?.heard?.by?.name ?? t("someone"),
  });
  const Mark = { knows: Check, heard: MessageCircle, unaware: Plus }[state];
  const mark = (
    <Mark
      aria-hidden
      size={known ? 20 : 14}
      className={known ? "mx-auto text-good" : "text-quiet"}
    />
  );
  if (!command) {
    return (
      <td title={fact} className="relative">
        {known && mark}
        <span className="sr-only">{fact}</span>
      </td>
    );
  }
  const label = `${fact}. ${t(known ? "gm.takeBack" : "gm.give")}`;
  return (
    <td className="text-center">
      <CommandButton
        variant="ghost"
        size="icon"
        title={label}
        aria-label={`${label}: ${localized(row.title)}`}
        command={command}
      >
        {mark}
      </CommandButton>
    </td>
  );
}

function RowHead({ row: { title, page, leads, loose } }: { row: Row }): ReactNode {
  const t = useTranslations("pages");
  const localized = useLocalized();
  const [editing, setEditing] = useState(false);
  const facts = [page, leads.length > 0 && `${t("leadsTo")} ${leads.join(", ")}`].filter(Boolean);
  return (
    <th
      scope="row"
      className="sticky left-0 z-1 min-w-32 bg-card py-1.5 pr-2 text-left font-normal"
    >
      {loose ? (
        <button
          type="button"
          className="min-h-6 text-left font-bold text-amber underline decoration-dotted"
          onClick={() => setEditing(true)}
        >
          {localized(title)}
        </button>
      ) : (
        <span className="font-bold">{localized(title)}</span>
      )}{" "}
      <span className="block text-xs text-quiet">{facts.join(" · ")}</span>
      {editing && <ClueForm clue={loose} onClose={() => setEditing(false)} />}
    </th>
  );
}

export function Grid({
  sort,
  rows,
  party,
}: {
  sort: Sort;
  rows: Row[];
  party: CharacterView[];
}): ReactNode {
  const t = useTranslations("case");
  return (
    <div
      role="group"
      aria-label={t(`sorts.${sort}`)}
      tabIndex={0}
      className="relative overflow-x-auto"
    >
      <table className="w-full text-sm">
        <thead>
          <tr>
            <th
              scope="col"
              className="sticky left-0 z-1 bg-card text-left text-xs font-normal text-quiet"
            >
              {t(`sorts.${sort}`)}
            </th>
            {party.map((each) => (
              <th
                key={each.id}
                scope="col"
                title={each.name}
                className="w-11 pb-1 text-xs font-normal @2xl:w-20"
              >
                <CharacterAvatar character={each} size="small" />
                <span className="mx-auto block max-w-11 truncate @2xl:max-w-20">{each.name}</span>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={row.key} className="border-t">
              <RowHead row={row} />
              {party.map((each) => (
                <Cell key={each.id} sort={sort} row={row} character={each} />
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

import { Gem, Radiation } from "lucide-react";
import type { ReactNode } from "react";
import { useView } from "@/client/kit/hooks";
import { useWords } from "@/client/kit/words";
import { cardClass } from "@/client/ui/card";
import { Chip, Chips } from "@/client/ui/chip";
import type { Characters } from "@/rules/core/characters/character";
import { stashIn } from "@/rules/core/things/lookup";
import { stashTitle } from "@/rules/core/things/text";
import { figureIn } from "@/rules/zone/characters/cast";
import type { FindView } from "@/rules/zone/finds/find";

const ICONS = { anomaly: Radiation, artefact: Gem };

interface FindCardProps {
  find: FindView;
  menu?: ReactNode;
  children?: ReactNode;
}

/** What anyone sees of a find, and under it what this viewer knows. */
export function FindCard({ find, menu, children }: FindCardProps): ReactNode {
  const { t, localized } = useWords();
  const view = useView();
  const Icon = ICONS[find.type];
  const holder = figureIn(view, find.holderId);
  const stash = stashIn(view, find.holderId ?? "");
  const studies = view.viewer.role === "gm" && !find.shared ? Object.entries(find.studies) : [];
  return (
    <div
      role="group"
      aria-label={localized(find.looks)}
      className={`${cardClass(find.hidden ? "secret" : "plain")} flex flex-col gap-2`}
    >
      <div className="flex items-center gap-2.5">
        <Icon
          aria-hidden
          size={24}
          className={find.type === "anomaly" ? "shrink-0 text-harm" : "shrink-0 text-good"}
        />
        <div className="min-w-0 flex-1">
          <p className="leading-5 font-bold">{localized(find.looks)}</p>
          <p className="text-xs text-quiet">
            {t(`finds.${find.type}`)}
            {holder && ` · ${t("finds.carriedBy", { name: holder.name })}`}
            {stash && ` · ${localized(stashTitle(stash))}`}
            {!find.nature && ` · ${t("finds.unknown")}`}
            {find.hidden && <span className="text-secret"> · {t("finds.hidden")}</span>}
          </p>
        </div>
        {menu}
      </div>
      {find.nature && (
        <p
          className={`border-l-2 pl-2.5 text-sm whitespace-pre-line ${find.shared ? "border-edge" : "border-dashed border-secret"}`}
        >
          <strong className={find.shared ? undefined : "text-secret"}>
            {localized(find.nature.name)}.
          </strong>{" "}
          {localized(find.nature.properties)}
          {!find.shared && <span className="sr-only"> {t("finds.notShared")}</span>}
        </p>
      )}
      <Chips>
        {studies.map(([id, study]) => (
          <Chip key={id} tone={study === "known" ? "good" : "quiet"}>
            {t(`finds.study.${study}`, {
              name: view.everywhere.find<Characters>("character", id)?.name ?? "",
            })}
          </Chip>
        ))}
      </Chips>
      {children}
    </div>
  );
}

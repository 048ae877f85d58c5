import type { ReactNode } from "react";
import { useView } from "@/client/kit/hooks";
import { lazily } from "@/client/kit/slots/slots";
import { useWords } from "@/client/kit/words";
import { Chip } from "@/client/ui/chip";
import { severityName } from "@/rules/zone/wounds/names";
import { SheetPanel } from "../characters/sheet-panel";
import type { FigureProps } from "../props";

const WoundEditor = lazily(async () => (await import("./wound-editor")).WoundEditor);

export function WoundList({ character }: FigureProps): ReactNode {
  const { t, localized } = useWords();
  const view = useView();
  const { wounds, condition, prone } = character.outward;
  const aside = (
    <>
      {condition !== "able" && <Chip tone="harm">{t(`wounds.condition.${condition}`)}</Chip>}
      {prone && <Chip tone="amber">{t("wounds.prone")}</Chip>}
    </>
  );
  return (
    <SheetPanel
      title={t("wounds.title")}
      aside={aside}
      editor={<WoundEditor character={character} />}
    >
      {wounds.length === 0 && <p className="text-quiet">{t("wounds.none")}</p>}
      <ul className="flex flex-col gap-1 empty:hidden">
        {wounds.map(({ id, severity, note }) => (
          <li key={id}>
            <span className="font-medium text-harm">{localized(severityName(view, severity))}</span>{" "}
            <span className="text-quiet">{note}</span>
          </li>
        ))}
      </ul>
    </SheetPanel>
  );
}

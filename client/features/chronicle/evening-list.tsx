import { clsx } from "clsx";
import { useState, type ReactNode } from "react";
import { LocalTime } from "@/client/ui/local-time";
import { useViewer } from "@/client/kit/hooks";
import { useTools } from "@/client/kit/slots/tools";
import { useWords } from "@/client/kit/words";
import { Button } from "@/client/ui/button";
import { Dialog } from "@/client/ui/dialog";
import { SelectField } from "@/client/ui/fields";
import { OptionCard } from "@/client/ui/option";
import { lazily } from "@/client/kit/slots/slots";
import { eveningName, type Evening } from "./evening";
import { chronicleSlots } from "./slots";

const RecapEditor = lazily(async () => (await import("./recap-editor")).RecapEditor);

interface EveningListProps {
  evenings: Evening[];
  chosen: Evening | undefined;
  onChoose: (id: string) => void;
}

function GmButtons({ evening }: { evening: Evening | undefined }): ReactNode {
  const { t } = useWords();
  const { items, dialog } = useTools(chronicleSlots.tools ?? [], {});
  const [writing, setWriting] = useState(false);
  const recap = t(evening?.recapId ? "chronicle.recap.edit" : "chronicle.recap.write");
  return (
    <div className="flex flex-wrap gap-2 *:flex-auto">
      {items.map(({ tool, label, onSelect }) => (
        <Button key={tool.id} onClick={onSelect}>
          {label}
        </Button>
      ))}
      {evening?.end && <Button onClick={() => setWriting(true)}>{recap}</Button>}
      {writing && evening && (
        <Dialog title={recap} onClose={() => setWriting(false)}>
          <RecapEditor evening={evening} onClose={() => setWriting(false)} />
        </Dialog>
      )}
      {dialog}
    </div>
  );
}

export function EveningList({ evenings, chosen, onChoose }: EveningListProps): ReactNode {
  const words = useWords();
  const { t } = words;
  const gm = useViewer().role === "gm";
  const whole = t("chronicle.evening.all");
  const options = [
    { value: "", title: whole },
    ...evenings.map((evening) => ({ value: evening.id, title: eveningName(evening, words) })),
  ];
  return (
    <nav aria-label={t("chronicle.evening.list")} className="flex flex-col gap-2 print:hidden">
      {gm && <GmButtons evening={chosen} />}
      <SelectField
        className={clsx("@3xl:hidden", evenings.length === 0 && "hidden")}
        hideLabel
        label={t("chronicle.evening.list")}
        options={options}
        value={chosen?.id ?? ""}
        onChange={onChoose}
      />
      <div className="flex flex-col gap-2 @max-3xl:hidden">
        <OptionCard
          title={whole}
          primary={!chosen}
          aria-current={!chosen}
          onClick={() => onChoose("")}
        />
        {evenings.map((evening) => (
          <OptionCard
            key={evening.id}
            title={eveningName(evening, words)}
            detail={
              <>
                <LocalTime at={evening.start.at} format="date" />
                {!evening.end && ` · ${t("chronicle.evening.underWay")}`}
              </>
            }
            primary={evening === chosen}
            aria-current={evening === chosen}
            onClick={() => onChoose(evening.id)}
          />
        ))}
        {evenings.length === 0 && (
          <p className="px-1 text-xs text-quiet">{t("chronicle.evening.none")}</p>
        )}
      </div>
    </nav>
  );
}

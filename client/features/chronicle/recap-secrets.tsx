import { Plus } from "lucide-react";
import type { ReactNode } from "react";
import { useWords } from "@/client/kit/words";
import { chaptersOf, lineText } from "@/client/kit/story";
import { Button } from "@/client/ui/button";
import { Panel } from "@/client/ui/card";
import { OptionCard } from "@/client/ui/option";
import type { RecapBeat } from "@/rules/core/story/recap";
import { storyText } from "./recap-draft";

interface RecapSecretsProps {
  secrets: RecapBeat[];
  text: string;
  onChange: (text: string) => void;
}

/** What the draft leaves out, as publishing it would tell the others. The GM may add any of it. */
export function RecapSecrets({ secrets, text, onChange }: RecapSecretsProps): ReactNode {
  const words = useWords();
  const { t } = words;
  const gist = (beat: RecapBeat): string =>
    beat.sort === "event" ? words.phrase(beat.what) : words.localized(beat.title);
  const titleOf = (beat: RecapBeat): string =>
    beat.sort === "place"
      ? gist(beat)
      : chaptersOf([beat], "party", words)
          .flatMap(({ lines }) => lines.map(lineText))
          .join(" ");
  const left = secrets.filter((beat) => !text.includes(gist(beat)));
  const add = (beats: RecapBeat[]): void =>
    onChange(`${text}\n\n${storyText(beats, words)}`.trim());
  if (left.length === 0) return null;
  return (
    <Panel
      title={t("chronicle.recap.secrets")}
      tone="secret"
      tools={
        left.length > 1 && <Button onClick={() => add(left)}>{t("chronicle.recap.addAll")}</Button>
      }
    >
      <p className="text-xs text-quiet">{t("chronicle.recap.secretsHint")}</p>
      {left.map((beat) => (
        <OptionCard
          key={beat.id}
          title={titleOf(beat)}
          detail={beat.onlyTo?.join(", ")}
          trailing={<Plus aria-hidden size={18} className="shrink-0" />}
          onClick={() => add([beat])}
        />
      ))}
    </Panel>
  );
}

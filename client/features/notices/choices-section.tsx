import { useLocale, useTranslations } from "next-intl";
import { type ReactNode, useRef, useState } from "react";
import { api } from "@/client/api/client";
import { useErrorText } from "@/client/api/error-text";
import type { NoticeSettings } from "@/client/api/outputs";
import { OWN_NAMES } from "@/client/ui/language-switch";
import { LOCALES } from "@/client/i18n/locale";
import { Segmented } from "@/client/ui/choices";
import { Checkbox, ErrorText } from "@/client/ui/fields";
import { QuietHours } from "./quiet-hours";
import { Section } from "./section";

type Choices = NoticeSettings["choices"];
type Change = Partial<Choices & { locale: NonNullable<Choices["locale"]> }>;

const TOPICS = ["move", "post", "whisper", "knock"] as const;

export interface Here {
  id: string;
  name: string;
}

function toggled<Item>(list: readonly Item[], item: Item, present: boolean): Item[] {
  return [...list.filter((each) => each !== item), ...(present ? [item] : [])];
}

/** Shows each change at once and saves them in order. One that is not saved is taken back. */
function useChoices(stored: Choices): [Choices, (change: Change) => void, string | undefined] {
  const errorText = useErrorText();
  const [saved, setSaved] = useState(stored);
  const [unsaved, setUnsaved] = useState<Change[]>([]);
  const [error, setError] = useState<string>();
  const queue = useRef(Promise.resolve());

  async function save(change: Change): Promise<void> {
    try {
      await api.notice.choose.mutate(change);
      setSaved((before) => ({ ...before, ...change }));
    } catch (cause) {
      setError(errorText(cause));
    }
    setUnsaved((changes) => changes.slice(1));
  }
  function choose(change: Change): void {
    setError(undefined);
    setUnsaved((changes) => [...changes, change]);
    queue.current = queue.current.then(() => save(change));
  }
  return [Object.assign({}, saved, ...unsaved), choose, error];
}

export function ChoicesSection({
  stored,
  here,
}: {
  stored: Choices;
  here?: Here | undefined;
}): ReactNode {
  const t = useTranslations("notices");
  const pageLocale = useLocale();
  const [{ locale, mutedTopics, mutedCampaigns, quiet }, choose, error] = useChoices(stored);
  return (
    <Section title={t("topics.title")}>
      <div>
        {TOPICS.map((topic) => (
          <Checkbox
            key={topic}
            label={t(`topics.${topic}`)}
            hint={(topic === "post" || topic === "knock") && t(`topics.${topic}Hint`)}
            checked={!mutedTopics.includes(topic)}
            onChange={(on) => choose({ mutedTopics: toggled(mutedTopics, topic, !on) })}
          />
        ))}
      </div>
      <div className="border-t pt-2">
        {here && (
          <Checkbox
            label={t("mute", { name: here.name })}
            checked={mutedCampaigns.includes(here.id)}
            onChange={(on) => choose({ mutedCampaigns: toggled(mutedCampaigns, here.id, on) })}
          />
        )}
        <QuietHours quiet={quiet} onChange={(hours) => choose({ quiet: hours })} />
      </div>
      <Segmented
        label={t("language")}
        options={LOCALES.map((value) => ({ value, title: OWN_NAMES[value] }))}
        value={locale ?? stored.locale ?? pageLocale}
        onChange={(value) => choose({ locale: value })}
      />
      <ErrorText>{error}</ErrorText>
    </Section>
  );
}

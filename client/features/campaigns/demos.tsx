import { ArrowRight } from "lucide-react";
import { useLocale, useTranslations } from "next-intl";
import { useRouter } from "next/navigation";
import { useState, type ReactNode } from "react";
import { api } from "@/client/api/client";
import { useCall } from "@/client/api/use-call";
import { useLocalized } from "@/client/i18n/hooks";
import { ErrorText } from "@/client/ui/fields";
import { Eyebrow } from "@/client/ui/headings";
import { OptionCard } from "@/client/ui/option";
import type { RulesetChoice } from "@/client/api/outputs";

export function Demos({ rulesets }: { rulesets: RulesetChoice[] }): ReactNode {
  const t = useTranslations("people.demo");
  const locale = useLocale();
  const localized = useLocalized();
  const router = useRouter();
  const { run, error } = useCall();
  const [making, setMaking] = useState<RulesetChoice["id"]>();

  async function create(ruleset: RulesetChoice["id"]): Promise<void> {
    setMaking(ruleset);
    const { id } = await api.campaign.createDemo.mutate({ ruleset, locale });
    router.push(`/c/${id}`);
  }

  return (
    <section aria-label={t("title")} className="mt-4 flex flex-col gap-2">
      <Eyebrow as="h2">{t("title")}</Eyebrow>
      <div className="grid gap-3 @2xl:grid-cols-2">
        {rulesets.map(({ id, name }) => (
          <OptionCard
            key={id}
            title={`${localized(name)}: ${t("name", { id })}`}
            detail={t("text", { id })}
            leading={
              <img
                src={`/demo/${id}.webp`}
                alt=""
                className="h-20 w-24 rounded-lg object-cover @2xl:w-32"
              />
            }
            trailing={<ArrowRight aria-hidden size={18} className="shrink-0 text-quiet" />}
            busy={making === id && !error}
            onClick={() => run(() => create(id))}
          />
        ))}
      </div>
      <ErrorText>{error}</ErrorText>
    </section>
  );
}

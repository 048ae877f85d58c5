import { clsx } from "clsx";
import { useTranslations } from "next-intl";
import Link from "next/link";
import type { ReactNode } from "react";
import { useLocalized } from "@/client/i18n/hooks";
import { LocalTime } from "@/client/ui/local-time";
import { Avatar } from "@/client/ui/avatar";
import { cardClass } from "@/client/ui/card";
import { Chip } from "@/client/ui/chip";
import { Eyebrow, Heading } from "@/client/ui/headings";
import type { CampaignSummary } from "@/client/api/outputs";
import { CampaignMenu } from "./campaign-menu";

const FACES = 5;

export function CampaignCard({
  campaign,
  onChanged,
}: {
  campaign: CampaignSummary;
  onChanged: () => Promise<void>;
}): ReactNode {
  const t = useTranslations("people");
  const localized = useLocalized();
  const { id, name, rulesetName, role, awaited, pending, company, playedAt } = campaign;
  return (
    <li
      className={clsx(
        cardClass(awaited > 0 ? "amber" : "plain"),
        "relative flex flex-col gap-1 pl-4 transition hover:border-quiet",
      )}
    >
      <div className="-mt-1.5 -mr-1.5 flex items-center justify-between gap-2">
        <Eyebrow>
          {localized(rulesetName)} · {t("role", { role })}
        </Eyebrow>
        <CampaignMenu campaign={campaign} onChanged={onChanged} />
      </div>
      <Heading className="line-clamp-3">
        <Link href={`/c/${id}`} prefetch={false} className="after:absolute after:inset-0">
          {name}
        </Link>
      </Heading>
      <div className="mt-auto flex min-h-10 items-end gap-2 pr-1">
        <span className="flex gap-1">
          {company.slice(0, FACES).map((person, index) => (
            <Avatar key={index} {...person} size="small" />
          ))}
          {company.length > FACES && (
            <span aria-hidden className="self-center text-xs text-quiet">
              +{company.length - FACES}
            </span>
          )}
          <span className="sr-only">{company.map((person) => person.name).join(", ")}</span>
        </span>
        <span className="ml-auto text-xs text-quiet">
          {pending && <Chip>{t("home.pending")}</Chip>}
          {awaited > 0 && (
            <strong className="rounded-md bg-amber-fill px-2 py-1 text-ink">
              {t("home.yourMove")}
            </strong>
          )}
          {!pending && awaited === 0 && <LocalTime at={playedAt} format="dateTime" />}
        </span>
      </div>
    </li>
  );
}

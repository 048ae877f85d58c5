import { useLocale, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { nameColour } from "@/client/ui/avatar";
import type { Address } from "@/rules/core/chat/address";

export function Whisper({ to }: Pick<Address, "to">): ReactNode {
  const t = useTranslations("log");
  const locale = useLocale();
  if (to === null) return null;
  const names = new Intl.ListFormat(locale).format(to);
  return <p className="text-xs text-secret">{t("whisper", { count: to.length, names })}</p>;
}

export function Author({ author }: Pick<Address, "author">): ReactNode {
  const t = useTranslations("table");
  return (
    <>
      <strong className="min-w-0 text-base" style={{ color: nameColour(author.colour) }}>
        <bdi>{author.name}</bdi>
      </strong>
      {author.gm && <span className="rounded bg-raised px-1">{t("gm")}</span>}
    </>
  );
}

import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { LinkButton } from "./button";
import { Eyebrow, Heading } from "./headings";

interface NoticePageProps {
  title: string;
  text: string;
  children?: ReactNode;
}

/** A whole page that says why there is nothing to show, and where to go. */
export function NoticePage({ title, text, children }: NoticePageProps): ReactNode {
  const t = useTranslations("ui");
  return (
    <main className="mx-auto flex min-h-dvh max-w-md flex-col justify-center gap-3 p-6">
      <Eyebrow>{t("product")}</Eyebrow>
      <Heading as="h1" size="large">
        {title}
      </Heading>
      <p className="text-quiet">{text}</p>
      <div className="mt-3 flex flex-wrap gap-2">
        {children}
        <LinkButton href="/" prefetch={false}>
          {t("home")}
        </LinkButton>
      </div>
    </main>
  );
}

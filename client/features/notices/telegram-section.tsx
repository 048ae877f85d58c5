import { useLocale, useTranslations } from "next-intl";
import { type ReactNode, useEffect, useEffectEvent, useState } from "react";
import { api } from "@/client/api/client";
import type { NoticeSettings } from "@/client/api/outputs";
import { useCall } from "@/client/api/use-call";
import { Button, buttonClass } from "@/client/ui/button";
import { ErrorText } from "@/client/ui/fields";
import { QrCode } from "@/client/ui/qr-code";
import { Section } from "./section";
import { TestButton } from "./test-button";

const LOOK_MS = 2_000;
const LINK_LIFE_MS = 10 * 60_000;

interface OpenLinkProps {
  url: string;
  /** Asks the server whether the chat is linked yet. */
  onLook: () => void;
  onExpired: () => void;
}

function OpenLink({ url, onLook, onExpired }: OpenLinkProps): ReactNode {
  const t = useTranslations("notices.telegram");
  const look = useEffectEvent(onLook);
  const expire = useEffectEvent(onExpired);
  useEffect(() => {
    const looking = setInterval(() => look(), LOOK_MS);
    const life = setTimeout(() => expire(), LINK_LIFE_MS);
    return () => {
      clearInterval(looking);
      clearTimeout(life);
    };
  }, []);
  return (
    <>
      <p className="text-sm text-quiet">{t("start")}</p>
      <a
        href={url}
        target="_blank"
        rel="noreferrer"
        className={buttonClass({ variant: "primary" })}
      >
        {t("open")}
      </a>
      <QrCode text={url} label={t("code")} />
    </>
  );
}

function Unlinked({ reload }: { reload: () => void }): ReactNode {
  const t = useTranslations("notices.telegram");
  const locale = useLocale();
  const { run, busy, error } = useCall();
  const [url, setUrl] = useState<string>();
  if (url) return <OpenLink url={url} onLook={reload} onExpired={() => setUrl(undefined)} />;
  const link = async (): Promise<void> =>
    setUrl((await api.account.linkTelegram.mutate({ locale })).url);
  return (
    <>
      <p className="text-sm text-quiet">{t("offer")}</p>
      <Button className="self-start" busy={busy} onClick={() => run(link)}>
        {t("link")}
      </Button>
      <ErrorText>{error}</ErrorText>
    </>
  );
}

function Linked({ name, reload }: { name: string; reload: () => void }): ReactNode {
  const t = useTranslations("notices.telegram");
  const call = useCall();
  return (
    <>
      <p role="status" className="text-sm text-quiet">
        {t("linked", { name })}
      </p>
      <div className="flex flex-wrap gap-2">
        <TestButton by="telegram" call={call} />
        <Button
          variant="ghost"
          onClick={() => call.run(() => api.notice.unlinkTelegram.mutate().then(reload))}
        >
          {t("unlink")}
        </Button>
      </div>
      <ErrorText>{call.error}</ErrorText>
    </>
  );
}

interface Props {
  telegram: NoticeSettings["telegram"];
  reload: () => void;
}

export function TelegramSection({ telegram, reload }: Props): ReactNode {
  const t = useTranslations("notices.telegram");
  return (
    <Section title={t("title")}>
      {telegram === null && <p className="text-sm text-quiet">{t("none")}</p>}
      {telegram?.linkedTo === null && <Unlinked reload={reload} />}
      {telegram?.linkedTo && <Linked name={telegram.linkedTo} reload={reload} />}
    </Section>
  );
}

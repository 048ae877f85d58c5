import { useTranslations } from "next-intl";
import { useEffect, useEffectEvent, useState, type ReactNode } from "react";
import { api } from "@/client/api/client";
import type { InvitePreview, KnockStatus } from "@/client/api/outputs";
import { useCall } from "@/client/api/use-call";
import { NameField } from "@/client/kit/site/credential-fields";
import { Form } from "@/client/kit/site/form";
import { Avatar } from "@/client/ui/avatar";
import { Button } from "@/client/ui/button";
import { Card } from "@/client/ui/card";
import { ErrorText } from "@/client/ui/fields";
import { OptionCard } from "@/client/ui/option";
import type { Door } from "./use-guest";

const POLL_MS = 1500;

interface KnockProps {
  door: Door;
  campaignId: string;
  /** Null where the name is typed. */
  seats: InvitePreview["returnTo"];
  status: KnockStatus | undefined;
  onStatus: (status: KnockStatus) => void;
  asGuest: (name: string) => Promise<void>;
  hint?: string | false;
  /** The other ways in, shown until the knock is made. */
  children?: ReactNode;
}

/** "I already play here": says who, then waits for the GM. */
export function Knock(props: KnockProps): ReactNode {
  const { door, campaignId, seats, status, onStatus, asGuest, hint, children } = props;
  const t = useTranslations("people");
  const { run, busy, error } = useCall();
  const [declined, setDeclined] = useState(false);

  function hear(news: KnockStatus, { byGm }: { byGm: boolean }): void {
    setDeclined(byGm && news.standing === "outside");
    if (news.standing === "seated") location.replace(`/c/${campaignId}`);
    else onStatus(news);
  }

  async function knock(name: string, seatId?: string): Promise<void> {
    await asGuest(name);
    hear(await api.knock.start.mutate({ ...door, name, seatId }), { byGm: false });
  }

  async function withdraw(): Promise<void> {
    await api.knock.withdraw.mutate({ campaignId });
    hear(await api.knock.status.query({ campaignId }), { byGm: false });
  }

  if (status?.standing === "knocking") {
    return (
      <>
        <Waiting
          {...status}
          campaignId={campaignId}
          onNews={(news) => busy || hear(news, { byGm: true })}
        />
        <ErrorText>{error}</ErrorText>
        <Button variant="ghost" busy={busy} onClick={() => run(withdraw)}>
          {t("knock.withdraw")}
        </Button>
      </>
    );
  }

  return (
    <>
      <ErrorText>{declined && t("knock.declined")}</ErrorText>
      <p className="text-quiet">{hint || t(seats ? "knock.pick" : "knock.type")}</p>
      {seats ? (
        <div className="flex flex-col gap-2">
          {seats.map(({ id, name, colour }) => (
            <OptionCard
              key={id}
              title={name}
              leading={<Avatar name={name} colour={colour} />}
              busy={busy}
              onClick={() => run(() => knock(name, id))}
            />
          ))}
          <ErrorText>{error}</ErrorText>
        </div>
      ) : (
        <Form action={t("knock.send")} onSubmit={(field) => knock(field("name"))}>
          <NameField label={t("seats.seatName")} hint={t("knock.nameHint")} autoFocus />
        </Form>
      )}
      {children}
    </>
  );
}

interface WaitingProps {
  campaignId: string;
  name: string;
  code: string;
  onNews: (status: KnockStatus) => void;
}

function Waiting({ campaignId, name, code, onNews }: WaitingProps): ReactNode {
  const t = useTranslations("people.knock");
  const report = useEffectEvent(onNews);

  useEffect(() => {
    let waiting = true;
    const timer = setInterval(() => {
      if (document.hidden) return;
      api.knock.status.query({ campaignId }).then(
        (news) => waiting && report(news),
        // Offline, the knock still stands, and the next round asks again.
        () => undefined,
      );
    }, POLL_MS);
    return () => {
      waiting = false;
      clearInterval(timer);
    };
  }, [campaignId]);

  return (
    <Card role="status" tone="amber" className="flex flex-col items-center gap-2 py-5 text-center">
      <p className="max-w-full font-bold">{t("waiting", { name })}</p>
      <p className="pl-[0.2em] text-5xl font-bold tracking-[0.2em] text-amber">{code}</p>
      <p className="text-sm text-quiet">{t("waitingText")}</p>
    </Card>
  );
}

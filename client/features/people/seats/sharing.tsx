import { Globe } from "lucide-react";
import { useTranslations } from "next-intl";
import { useEffect, useEffectEvent, useState, type ReactNode } from "react";
import { api } from "@/client/api/client";
import type { ShareStatus } from "@/client/api/outputs";
import { refusalOf } from "@/client/api/refusal";
import { useCall } from "@/client/api/use-call";
import { Button } from "@/client/ui/button";
import { Panel } from "@/client/ui/card";
import { ConfirmDialog } from "@/client/ui/dialog";
import { ErrorText } from "@/client/ui/fields";
import { OptionCard } from "@/client/ui/option";

const POLL_MS = 1000;
const TERMINAL =
  "rounded-lg border bg-ground p-2 font-mono text-xs wrap-anywhere whitespace-pre-wrap";

type Offer = ShareStatus["offers"][number];

interface SharingProps {
  /** The link does not reach the internet by other means. */
  needed: boolean;
  /** The address that links take has changed. */
  onAddress: () => void;
}

/** The tunnel as it stands, for the server's owner. Anyone else gets nothing. */
function useShareStatus(onAddress: () => void): ShareStatus | undefined {
  const [status, setStatus] = useState<ShareStatus>();
  const hear = useEffectEvent((news: ShareStatus) => {
    if (news.url !== (status?.url ?? null)) onAddress();
    setStatus(news);
  });

  useEffect(() => {
    let open = true;
    async function watch(): Promise<void> {
      if ((await api.account.me.query())?.rank !== "owner") return;
      while (open) {
        // Offline, the last news is still the best to show.
        const news = await api.share.status.query().catch(() => undefined);
        if (news && open) hear(news);
        await new Promise((resolve) => setTimeout(resolve, POLL_MS));
      }
    }
    watch().catch(() => undefined);
    return () => void (open = false);
  }, []);

  return status;
}

/** Puts the server on the internet, by one of the tunnels that it offers. */
export function Sharing({ needed, onAddress }: SharingProps): ReactNode {
  const t = useTranslations("people.share");
  const status = useShareStatus(onAddress);
  const { run, busy, error } = useCall();
  const [missing, setMissing] = useState<{ name: string; line: string }>();
  const [stopping, setStopping] = useState(false);
  if (!status || (status.state === "off" && !needed)) return null;
  const { state, tunnel, said, offers } = status;

  async function start({ name }: Offer): Promise<void> {
    setMissing(undefined);
    try {
      await api.share.start.mutate({ name });
    } catch (cause) {
      const refusal = refusalOf(cause);
      if (refusal?.code !== "tunnel-missing") throw cause;
      setMissing({ name, line: String(refusal.params?.line) });
    }
  }

  function stop(): Promise<void> {
    return api.share.stop.mutate().finally(() => setStopping(false));
  }

  return (
    <Panel title={t("title")}>
      {tunnel ? (
        <>
          <p role="status" className="text-sm">
            {t("state", { state, carrier: tunnel.carrier })}
          </p>
          {said.length > 0 && <pre className={TERMINAL}>{said.join("\n")}</pre>}
          <Button className="self-start" onClick={() => setStopping(true)}>
            {t("stop")}
          </Button>
          {stopping && (
            <ConfirmDialog
              title={t("stop")}
              action={t("stop")}
              busy={busy}
              onConfirm={() => run(stop)}
              onClose={() => setStopping(false)}
            >
              {t("stopText")} {!tunnel.steady && t("stopChangesText")}
            </ConfirmDialog>
          )}
        </>
      ) : (
        <>
          {offers.map((offer) => (
            <OptionCard
              key={offer.name}
              title={t("through", { carrier: offer.carrier })}
              detail={t(`offer.${offer.name}`)}
              leading={<Globe aria-hidden size={20} className="shrink-0 text-quiet" />}
              busy={busy}
              onClick={() => run(() => start(offer))}
            />
          ))}
          {missing && (
            <div role="alert" className="flex flex-col gap-1 text-sm">
              {t("missing", { name: missing.name })}
              <pre className={`${TERMINAL} select-all`}>{missing.line}</pre>
            </div>
          )}
          <p className="text-xs text-quiet">{t("text")}</p>
        </>
      )}
      <ErrorText>{error}</ErrorText>
    </Panel>
  );
}

"use client";

import { useTranslations } from "next-intl";
import { usePathname, useRouter } from "next/navigation";
import { useEffect, useState, type ReactNode } from "react";
import { LinkButton } from "@/client/ui/button";
import { NoticePage } from "@/client/ui/notice-page";
import { DOOR_REASONS, type Sight } from "@/rules/live-protocol";
import { openSocket } from "@/client/connection/socket";

/** `locked` is for a stranger at a table that takes no knocks. */
export function Door({ reason, locked }: { reason: string; locked?: boolean }): ReactNode {
  const t = useTranslations("table.door");
  const path = usePathname();
  const known = DOOR_REASONS.find((each) => each === reason) ?? "not-seated";
  const [, page, campaignId] = path.split("/");
  return (
    <NoticePage title={t(`${known}.title`)} text={t(locked ? "locked" : `${known}.text`)}>
      {page === "c" && !locked && (known === "signed-out" || known === "not-seated") && (
        <LinkButton variant="primary" href={`/back/${campaignId}`} prefetch={false}>
          {t("knock")}
        </LinkButton>
      )}
      {known === "signed-out" && (
        <LinkButton href={`/sign-in?next=${path}`}>{t("signIn")}</LinkButton>
      )}
    </NoticePage>
  );
}

/** Opens the table by itself as soon as the GM lets this seat in. */
export function WaitingDoor({ access }: { access: Sight }): ReactNode {
  const router = useRouter();
  const [reason, setReason] = useState("awaiting-approval");
  useEffect(() => {
    const { socket, close } = openSocket(
      () => ({ ...access, lean: true }),
      ({ door }) => door && setReason(door),
    );
    socket.on("snapshot", () => router.refresh());
    return close;
  }, [access, router]);
  return <Door reason={reason} />;
}

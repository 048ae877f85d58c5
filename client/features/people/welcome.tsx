import { getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { api } from "@/client/api/bridge";
import { OpenLink } from "@/client/kit/site/open-link";
import { LinkButton } from "@/client/ui/button";
import { Panel } from "@/client/ui/card";
import { SignInForm } from "./sign-in-form";
import { SitePage } from "@/client/kit/site/site-page";

/** What someone who is not signed in sees. */
export async function Welcome({ next }: { next: string }): Promise<ReactNode> {
  const t = await getTranslations();
  const { open, ownerAwaited } = await (await api()).account.signup();
  return (
    <SitePage title={t("people.signIn.title")} text={t("ui.tagline")}>
      {ownerAwaited && !open && (
        <Panel title={t("people.signIn.firstStart")} tone="amber">
          <p className="text-sm">{t("people.signIn.firstStartText")}</p>
        </Panel>
      )}
      <SignInForm next={next} />
      {open && (
        <LinkButton href="/register" prefetch={false}>
          {t("people.signIn.register")}
        </LinkButton>
      )}
      <Panel title={t("people.signIn.player")}>
        <p className="text-sm text-quiet">{t("people.signIn.playerText")}</p>
        <OpenLink />
      </Panel>
    </SitePage>
  );
}

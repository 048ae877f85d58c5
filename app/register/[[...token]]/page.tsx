import type { Metadata } from "next";
import { getTranslations } from "next-intl/server";
import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { attempt } from "@/client/api/attempt";
import { RefusedPage } from "@/client/kit/site/refused-page";
import { SitePage } from "@/client/kit/site/site-page";
import { api } from "@/client/api/bridge";
import { PromoteForm, RegisterForm } from "@/client/features/people/register-form";

export async function generateMetadata(): Promise<Metadata> {
  const t = await getTranslations("people");
  return { title: t("register.action") };
}

export default async function RegisterPage(props: {
  params: Promise<{ token?: string[] }>;
}): Promise<ReactNode> {
  const t = await getTranslations("people.register");
  const token = (await props.params).token?.[0];
  const { account } = await api();
  const me = await account.me();
  const offer = await attempt(account.previewRegistration({ token }));
  if ("refusal" in offer) return <RefusedPage refusal={offer.refusal} />;
  if (me && !token) redirect("/account");

  const { rank } = offer.value;
  const promotable = me && token && me.rank !== "owner" && me.rank !== rank;
  return (
    <SitePage
      eyebrow={t(`${rank}.eyebrow`)}
      title={t(`${rank}.title`)}
      text={promotable ? t("keep", { name: me.name }) : t(`${rank}.text`)}
    >
      {promotable ? (
        <PromoteForm token={token} guest={me.login === null} />
      ) : (
        <RegisterForm token={token} />
      )}
    </SitePage>
  );
}

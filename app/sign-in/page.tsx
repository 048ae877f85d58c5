import type { Metadata } from "next";
import { getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { Welcome } from "@/client/features/people/welcome";

/** Only a path of this site, so that a link cannot send someone elsewhere once signed in. */
const OWN_PATH = /^(\/[\w-]+)+$/;

export async function generateMetadata(): Promise<Metadata> {
  const t = await getTranslations("people");
  return { title: t("signIn.title") };
}

export default async function SignInPage(props: {
  searchParams: Promise<{ next?: string | string[] }>;
}): Promise<ReactNode> {
  const { next } = await props.searchParams;
  return <Welcome next={typeof next === "string" && OWN_PATH.test(next) ? next : "/"} />;
}

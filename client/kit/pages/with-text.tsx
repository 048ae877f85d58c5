import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Button } from "@/client/ui/button";
import { EmptyState, Loading } from "@/client/ui/empty-state";
import type { Fetched, Text } from "./texts";

interface WithTextProps {
  of: Fetched;
  children: (text: Text) => ReactNode;
}

export function WithText({ of: { data, error, reload }, children }: WithTextProps): ReactNode {
  const t = useTranslations("ui");
  if (data) return children(data);
  if (!error) return <Loading />;
  return (
    <EmptyState title={error}>
      <Button onClick={reload}>{t("retry")}</Button>
    </EmptyState>
  );
}

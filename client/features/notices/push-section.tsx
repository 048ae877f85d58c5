import { useLocale, useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { useCall } from "@/client/api/use-call";
import { useLoad } from "@/client/api/use-load";
import { Button } from "@/client/ui/button";
import { ErrorText } from "@/client/ui/fields";
import { type PushState, pushState, turnPushOff, turnPushOn } from "./push";
import { Section } from "./section";
import { TestButton } from "./test-button";

export function PushSection({ pushKey }: { pushKey: string }): ReactNode {
  const t = useTranslations("notices.push");
  const locale = useLocale();
  const call = useCall();
  const found = useLoad(pushKey, () => pushState(pushKey));
  const [changed, setChanged] = useState<PushState>();
  const state = changed ?? found.data;
  return (
    <Section title={t("title")}>
      <p aria-live="polite" className="text-sm text-quiet">
        {state && t(`state.${state}`)}
      </p>
      <div className="flex flex-wrap gap-2 empty:hidden">
        {(state === "off" || state === "failed") && (
          <Button
            variant="primary"
            busy={call.busy}
            onClick={() => call.run(() => turnPushOn(pushKey, locale).then(setChanged))}
          >
            {t("turnOn")}
          </Button>
        )}
        {state === "on" && (
          <>
            <TestButton by="push" call={call} />
            <Button variant="ghost" onClick={() => call.run(() => turnPushOff().then(setChanged))}>
              {t("turnOff")}
            </Button>
          </>
        )}
      </div>
      <ErrorText>{call.error ?? found.error}</ErrorText>
    </Section>
  );
}

import { useTranslations } from "next-intl";
import { type ReactNode, Suspense } from "react";
import { useFromView, useSlots } from "@/client/kit/hooks";
import { useReading } from "@/client/kit/pages/middle";
import { Button } from "@/client/ui/button";
import { useWide } from "@/client/ui/device";
import { Loading } from "@/client/ui/empty-state";
import type { Pages } from "@/rules/core/pages/page";
import type { Pane } from "../panes";
import { MiddleSwitch } from "./middle-switch";

interface Middle {
  reading: boolean;
  read: (reading: boolean) => void;
  /** For the scene's pane on a wide screen: the page while it is being read, and the switch. */
  page: ReactNode;
  corner: ReactNode;
  /** A phone's own tab for the page. */
  panes: Pane[];
  /** What a quiet scene offers. */
  offer: ReactNode;
}

export function useMiddle(): Middle {
  const t = useTranslations("pages");
  const { Page } = useSlots();
  const wide = useWide();
  const [reading, read] = useReading();
  const sceneId = useFromView((view) => view.sceneId);
  const any = useFromView((view) =>
    view.all<Pages>("page").some(({ subject, handoutId }) => !subject && !handoutId),
  );
  const page = reading && Page && (
    <Suspense fallback={<Loading />}>
      <Page key={sceneId} />
    </Suspense>
  );
  return {
    reading,
    read,
    page: wide && page,
    corner: wide && <MiddleSwitch reading={reading} onRead={read} />,
    panes: !wide && (any || reading) ? [{ id: "page", title: t("tab"), content: page }] : [],
    offer: <Button onClick={() => read(true)}>{t("offer")}</Button>,
  };
}

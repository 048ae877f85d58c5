import { useTranslations } from "next-intl";
import { type ReactNode, Suspense, useState } from "react";
import { type CharacterProps, lazily } from "@/client/kit/slots/slots";
import { Button } from "@/client/ui/button";
import { Dialog } from "@/client/ui/dialog";
import { Loading } from "@/client/ui/empty-state";
import type { FigureView } from "@/rules/aquarius/characters/sheet";
import type { Page } from "./action-pages";

const ActionPages = lazily(async () => (await import("./action-pages")).ActionPages);

/** All that a turn offers besides an attack. */
export function OtherActions({ character }: CharacterProps<FigureView>): ReactNode {
  const t = useTranslations("rounds");
  const [page, setPage] = useState<Page | null>(null);
  const close = (): void => setPage(null);
  return (
    <>
      <Button className="flex-1 px-2! short:text-sm" onClick={() => setPage("otherAction")}>
        {t("otherAction")}
      </Button>
      {page && (
        <Dialog title={t(page)} onClose={close}>
          <Suspense fallback={<Loading />}>
            <ActionPages page={page} character={character} onOpen={setPage} onClose={close} />
          </Suspense>
        </Dialog>
      )}
    </>
  );
}

import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { api } from "@/client/api/client";
import { useLoad } from "@/client/api/use-load";
import { useTable, useView } from "@/client/kit/hooks";
import { fillColour } from "@/client/ui/avatar";
import { Button } from "@/client/ui/button";
import { Panel } from "@/client/ui/card";
import { EmptyState, Loading } from "@/client/ui/empty-state";
import { ErrorText } from "@/client/ui/fields";
import type { Seats } from "@/rules/core/seats/seat";
import { rangeOf, type Evening } from "./evening";
import { spreadOf } from "./spread";

const MOST_LABELLED = 20;

function labelStep(sides: number): number {
  if (sides <= 12) return 1;
  return sides <= MOST_LABELLED ? 2 : 10;
}

function Chart({
  name,
  colour,
  counts,
}: {
  name: string;
  colour: number | string;
  counts: number[];
}): ReactNode {
  const t = useTranslations("chronicle.dice");
  const { rolled, mean, expectedMean, expectedCount, luck } = spreadOf(counts);
  const height = (count: number): string => `${(count / Math.max(...counts)) * 100}%`;
  const labelled = counts.length <= MOST_LABELLED;
  return (
    <Panel title={`${name} · d${counts.length}`} aside={t("rolled", { rolled })}>
      <div
        role="img"
        aria-label={counts.map((count, index) => t("face", { face: index + 1, count })).join("; ")}
        className="relative my-4.5 flex h-24 items-end gap-[2%] text-center text-[0.6875rem] leading-4 has-[>:nth-child(12)]:gap-px"
      >
        {counts.map((count, index) => (
          <div
            key={index}
            className="relative min-h-px flex-1 rounded-t-sm"
            style={{ height: height(count), background: fillColour(colour) }}
          >
            {labelled && count > 0 && (
              <span className="absolute inset-x-0 bottom-full">{count}</span>
            )}
            {(index + 1) % labelStep(counts.length) === 0 && (
              <span className="absolute top-full left-1/2 -translate-x-1/2 pt-0.5 text-quiet">
                {index + 1}
              </span>
            )}
          </div>
        ))}
        <div
          className="absolute inset-x-0 border-t-2 border-dashed border-text"
          style={{ bottom: height(expectedCount) }}
        />
      </div>
      <p className="text-sm text-quiet">
        <strong className="font-medium text-text">{t("mean", { mean, expectedMean })}</strong>{" "}
        {t(`luck.${luck}`)}
      </p>
    </Panel>
  );
}

export function DiceCharts({ evening }: { evening: Evening | undefined }): ReactNode {
  const t = useTranslations();
  const view = useView();
  const { access } = useTable();
  const { data, error, reload } = useLoad(evening?.id ?? "", () =>
    api.chronicle.dice.query({ ...access, ...rangeOf(evening) }),
  );
  if (error) {
    return (
      <>
        <ErrorText>{error}</ErrorText>
        <Button onClick={reload}>{t("ui.retry")}</Button>
      </>
    );
  }
  if (!data) return <Loading />;
  if (data.length === 0)
    return <EmptyState title={t("chronicle.dice.none")} hint={t("chronicle.dice.noneHint")} />;

  const charts = data.map(({ seatId, sides, counts }) => {
    const seat = view.find<Seats>("seat", seatId ?? "");
    const name = seat?.name ?? t(seatId ? "chronicle.dice.departed" : "chronicle.dice.npcs");
    return { key: `${seatId}:${sides}`, name, colour: seat?.colour ?? name, counts };
  });
  return (
    <>
      <p className="text-sm text-quiet">{t("chronicle.dice.legend")}</p>
      <div className="grid gap-2.5 @5xl:grid-cols-2">
        {charts
          .sort((a, b) => a.name.localeCompare(b.name) || a.counts.length - b.counts.length)
          .map(({ key, ...chart }) => (
            <Chart key={key} {...chart} />
          ))}
      </div>
    </>
  );
}

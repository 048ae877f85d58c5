import { clsx } from "clsx";
import { useTranslations } from "next-intl";
import { useId, useState, type KeyboardEvent, type ReactNode } from "react";
import { useWide } from "@/client/ui/device";
import { Eyebrow } from "@/client/ui/headings";

export interface Pane {
  id: string;
  title: string;
  /** Words for a dot on the tab, which says that something there wants a look. */
  mark?: string | false;
  /** The pane scrolls its own parts. */
  fixed?: boolean;
  /** On a phone it is shown with the open pane, whichever that is. */
  joined?: boolean;
  /** On a phone it takes only the height that it needs, and leaves the rest to a pane that is joined. */
  compact?: boolean;
  /** On a wide screen it takes the second column. */
  middle?: boolean;
  /** On a wide screen it leaves its column to another. */
  behind?: boolean;
  /** Stands opposite its title on a wide screen. */
  corner?: ReactNode;
  content: ReactNode;
}

interface PanesProps {
  panes: Pane[];
  active: string;
  onChange: (id: string) => void;
  /** The grid's columns on a wide screen. */
  className: string;
  /** Renders every pane at once. Otherwise a phone renders one when it is first opened. */
  eager?: boolean;
  /** Above every pane on a phone, and above the first on a wide screen. */
  head?: ReactNode;
  /** Above the tabs on a phone, and the grid's last row on a wide screen. */
  foot?: ReactNode;
}

const ARROWS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

/** Tabs on a phone, columns on a wide screen. A pane keeps its state while another is shown. */
export function Panes({
  panes,
  active,
  onChange,
  className,
  eager,
  head,
  foot,
}: PanesProps): ReactNode {
  const t = useTranslations("table");
  const id = useId();
  const wide = useWide();
  const [opened, setOpened] = useState([active]);
  const shown = panes.filter((pane) => pane.id === active || pane.joined).map((pane) => pane.id);
  const fresh = shown.filter((each) => !opened.includes(each));
  if (fresh.length > 0) setOpened([...opened, ...fresh]);
  const middle = panes.some((pane) => pane.middle);

  function step(event: KeyboardEvent, index: number): void {
    const next = panes.at((index + (ARROWS[event.key] ?? 0)) % panes.length);
    if (!next || next.id === active) return;
    onChange(next.id);
    document.getElementById(`${id}-${next.id}-tab`)?.focus();
  }

  return (
    <>
      <div
        className={clsx(
          "flex min-h-0 flex-1 flex-col wide:grid wide:grid-rows-[minmax(0,auto)_minmax(4rem,1fr)_max-content] wide:px-2",
          className,
        )}
      >
        {head}
        {panes.map((pane, index) => (
          <section
            key={pane.id}
            id={`${id}-${pane.id}`}
            role={wide ? undefined : "tabpanel"}
            aria-label={pane.title}
            className={clsx(
              "mx-auto flex min-h-0 w-full max-w-2xl min-w-0 flex-1 flex-col wide:max-w-none",
              !shown.includes(pane.id) && "max-wide:hidden",
              pane.behind && "wide:hidden",
              pane.compact && "max-wide:max-h-[45%] max-wide:flex-none",
              pane.compact && !pane.fixed && "max-wide:-mt-px max-wide:border-b",
              middle && index === 0 && "wide:col-start-1",
              pane.middle && "wide:col-start-2",
              head && index === 0 ? "wide:row-start-2" : "wide:row-start-1",
              pane.fixed && !pane.middle ? "wide:row-end-4" : "wide:row-end-3",
            )}
          >
            <div className="flex justify-between wide:px-2 wide:pb-1.5">
              <Eyebrow as="h2" className="max-wide:sr-only">
                {pane.title}
              </Eyebrow>
              {pane.corner}
            </div>
            <div
              tabIndex={pane.fixed ? undefined : 0}
              className={clsx(
                "@container relative flex min-h-0 flex-1 flex-col -outline-offset-2",
                !pane.fixed &&
                  "gap-2.5 overflow-y-auto p-4 *:shrink-0 short:pt-2 wide:px-2 wide:pt-0.5! wide:pb-1",
                pane.compact && "max-wide:flex-initial",
                pane.compact && !pane.fixed && "max-wide:gap-0 max-wide:py-0! max-wide:*:my-1",
              )}
            >
              {(eager || (wide && !pane.behind) || opened.includes(pane.id)) && pane.content}
            </div>
          </section>
        ))}
        {foot}
      </div>
      <div
        role="tablist"
        aria-label={t("tabs.label")}
        className="flex shrink-0 border-t pb-[env(safe-area-inset-bottom)] wide:hidden print:hidden"
      >
        {panes.map((pane, index) => (
          <button
            key={pane.id}
            id={`${id}-${pane.id}-tab`}
            type="button"
            role="tab"
            aria-selected={pane.id === active}
            aria-controls={(pane.id === active ? shown : [pane.id])
              .map((each) => `${id}-${each}`)
              .join(" ")}
            tabIndex={pane.id === active ? 0 : -1}
            title={pane.mark || undefined}
            onClick={() => onChange(pane.id)}
            onKeyDown={(event) => step(event, index)}
            className="min-h-13 flex-auto text-quiet -outline-offset-2 aria-selected:font-bold aria-selected:text-amber"
          >
            <span className="relative">
              {pane.title}
              {pane.mark && pane.id !== active && (
                <span className="absolute -top-1 -right-1.5 size-2 rounded-full bg-amber" />
              )}
            </span>
          </button>
        ))}
      </div>
    </>
  );
}

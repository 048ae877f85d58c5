import type { Page } from "@playwright/test";

/** What is on top, as a selector whose last match it is. */
export type Layer = "[role=menu]" | "dialog[open]" | "html";

export interface Control {
  /** The same for controls that do the same thing, such as the menu on every row of a list. */
  key: string;
  label: string;
  /** A tab or a menu, behind which there may be something new each time. */
  isWay: boolean;
}

export interface Survey {
  layer: Layer;
  /** Its title, its fields and every sort of element in it. A new one means a new screen. */
  sights: string[];
  controls: Control[];
}

/** Looks over the top layer, and marks each control with its key, for `press`. */
export function survey(page: Page): Promise<Survey> {
  return page.evaluate(() => {
    const CONTROLS = "button, summary, [role=menuitem], input[type=radio]:not(:checked)";
    const LEFT_ALONE = ":disabled, [data-disabled], form [type=submit], details[open] > summary";
    const LANGUAGE = /^(English|Русский)$/;
    const ROWS = "li, tr, article, [role=group]";
    const WAYS = "[role=tab], [aria-haspopup=menu]";

    const layers = ["[role=menu]", "dialog[open]"] as const;
    const layer: Layer = layers.find((each) => document.querySelector(each)) ?? "html";
    const top = [...document.querySelectorAll(layer)].at(-1) ?? document.body;

    const shapeOf = (element: Element | null): string =>
      [element?.tagName, element?.getAttribute("type"), element?.getAttribute("class")].join();
    const shown = (within: Element, selector: string): Element[] =>
      [...within.querySelectorAll(selector)].filter(
        (element) => element.checkVisibility() && !element.closest("[aria-live], svg *"),
      );

    function keyOf(control: Element, label: string): string {
      const row = control.closest(ROWS);
      if (control.matches(WAYS)) return `${label} ${row ? shapeOf(row) : ""}`;
      if (row && !control.matches("input")) {
        const fellows = shown(row, CONTROLS);
        return [shapeOf(row), fellows.indexOf(control), ...fellows.map(shapeOf)].join();
      }
      // A label with a figure in it names data, such as a skill, and one of those stands for all.
      if (/\d/.test(label)) return `${shapeOf(control)} in ${shapeOf(control.parentElement)}`;
      return control.matches("input") ? `choice of ${label}` : label;
    }

    const isOneOfMany = (control: Element): boolean =>
      control instanceof HTMLInputElement && document.getElementsByName(control.name).length > 7;

    const controls = shown(top, CONTROLS).flatMap((control) => {
      const words = (control.closest("label") ?? control).textContent;
      const label = (control.getAttribute("aria-label") ?? words).trim();
      if (control.matches(LEFT_ALONE) || isOneOfMany(control) || LANGUAGE.test(label)) return [];
      const key = keyOf(control, label);
      control.setAttribute("data-tour", key);
      return [{ key, label, isWay: control.matches(WAYS) }];
    });
    const heading = layer === "dialog[open]" ? top.querySelector("h2") : null;
    const captions = shown(top, "legend, label[for]").map(({ textContent }) => textContent);
    const sights = [heading?.textContent ?? layer, ...captions, ...shown(top, "*").map(shapeOf)];
    return { layer, controls, sights: [...new Set(sights)] };
  });
}

/** A script's click, which is several times quicker than a pointer's. */
export async function press(page: Page, { layer }: Survey, { key }: Control): Promise<void> {
  await page.evaluate(
    ([selector, wanted]) => {
      const top = [...document.querySelectorAll(selector)].at(-1);
      const marked = [...(top?.querySelectorAll<HTMLElement>("[data-tour]") ?? [])];
      marked.find((each) => each.dataset.tour === wanted && each.checkVisibility())?.click();
    },
    [layer, key] as const,
  );
}

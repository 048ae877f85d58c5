import { expect } from "@playwright/test";
import type { Engine, Spot } from "./engine";

/** Finds the topmost enabled control whose name matches, once React has taken it over. */
const FIND = `
  const find = (pattern) => {
    const layer = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document;
    const nameOf = (it) => it.getAttribute("aria-label") ?? it.labels?.[0]?.textContent ?? it.textContent;
    return [...layer.querySelectorAll("button, a, input, textarea, [role=button], [role=menuitem]")].find(
      (it) =>
        new RegExp(pattern).test(nameOf(it).trim()) &&
        it.getClientRects().length > 0 &&
        !it.disabled &&
        !it.getAttribute("aria-busy") &&
        Object.keys(it).some((key) => key.startsWith("__reactProps")),
    );
  };`;

interface Box extends Spot {
  height: number;
}

/** A player's phone in another engine. Controls are named by a pattern, as a screen reader has them. */
export class Handset {
  constructor(readonly engine: Engine) {}

  /** The middle of a control that has stopped moving, and that nothing covers. */
  async boxOf(name: RegExp): Promise<Box> {
    let box: Box | null = null;
    const isReady = async (): Promise<boolean> => {
      const before = box;
      box = await this.engine.run<Box | null>(`${FIND}
        const it = find(${JSON.stringify(name.source)});
        if (!it) return null;
        if (!it.closest("svg")) it.scrollIntoView({ block: "nearest" });
        const { left, top, width, height } = it.getBoundingClientRect();
        const [x, y] = [left + width / 2, top + height / 2];
        return it.contains(document.elementFromPoint(x, y)) ? { x, y, height } : null;`);
      return box !== null && JSON.stringify(box) === JSON.stringify(before);
    };
    await expect
      .poll(isReady, { message: `a control named ${name}`, intervals: [60], timeout: 30_000 })
      .toBe(true);
    return box ?? { x: 0, y: 0, height: 0 };
  }

  async tap(name: RegExp): Promise<void> {
    await this.engine.press(await this.boxOf(name));
  }

  async fill(name: RegExp, text: string): Promise<void> {
    await this.tap(name);
    await this.engine.type(text);
  }

  async shows(text: RegExp): Promise<void> {
    await expect.poll(() => this.engine.run("return document.body.innerText")).toMatch(text);
  }

  /** The parts of the page that scroll sideways, though none is meant to. */
  spills(): Promise<string[]> {
    return this.engine.run(`
      return [...document.querySelectorAll("body, main, dialog, dialog *, [role=tabpanel] *")]
        .filter((it) => it === document.body || /auto|scroll/.test(getComputedStyle(it).overflowX))
        .filter((it) => it.scrollWidth > it.clientWidth + 1 && !it.className.includes("overflow-x-auto"))
        .map((it) => it.tagName + " " + it.className.slice(0, 40) + ": " + it.scrollWidth + " > " + it.clientWidth);`);
  }
}

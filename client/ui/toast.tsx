"use client";

import { clsx } from "clsx";
import { useEffect, useId, type ReactNode } from "react";
import { create } from "zustand";

interface Toast {
  text: string;
  tone: "plain" | "good" | "harm";
}

const SHOWN_MS = 6000;
const BORDERS = { plain: "border-edge", good: "border-good", harm: "border-harm" };

const useToasts = create<{ toasts: Toast[]; outlets: string[] }>(() => ({
  toasts: [],
  outlets: [],
}));

export function toast(text: string, tone: Toast["tone"] = "plain"): void {
  const added = { text, tone };
  useToasts.setState(({ toasts }) => ({
    toasts: [...toasts.filter((each) => each.text !== text).slice(-2), added],
  }));
  setTimeout(() => {
    useToasts.setState(({ toasts }) => ({ toasts: toasts.filter((each) => each !== added) }));
  }, SHOWN_MS);
}

/** A modal dialog covers and silences the page, so each has an outlet, and the newest one speaks. */
export function Toasts(): ReactNode {
  const id = useId();
  const { toasts, outlets } = useToasts();
  useEffect(() => {
    useToasts.setState((state) => ({ outlets: [...state.outlets, id] }));
    return () =>
      useToasts.setState((state) => ({ outlets: state.outlets.filter((each) => each !== id) }));
  }, [id]);

  return (
    <div
      aria-live="polite"
      className="pointer-events-none fixed inset-x-3 top-15 z-50 flex flex-col items-center gap-2 print:hidden"
    >
      {outlets.at(-1) === id &&
        toasts.map(({ text, tone }) => (
          <p
            key={text}
            role={tone === "harm" ? "alert" : undefined}
            className={clsx(
              "max-w-md animate-rise rounded-xl border bg-raised px-4 py-3 font-medium shadow-2xl",
              BORDERS[tone],
            )}
          >
            {text}
          </p>
        ))}
    </div>
  );
}

"use client";

import { useLocale } from "next-intl";
import type { ReactNode } from "react";
import { useMinute } from "./device";

const FORMATS = {
  time: { hour: "2-digit", minute: "2-digit", hourCycle: "h23" },
  date: { day: "numeric", month: "long", year: "numeric" },
  dateTime: {
    day: "numeric",
    month: "short",
    hour: "2-digit",
    minute: "2-digit",
    hourCycle: "h23",
  },
} satisfies Record<string, Intl.DateTimeFormatOptions>;

const formatters = new Map<string, Intl.DateTimeFormat>();

export function formatTime(at: Date, locale: string, format: keyof typeof FORMATS): string {
  const key = `${locale} ${format}`;
  const formatter = formatters.get(key) ?? new Intl.DateTimeFormat(locale, FORMATS[format]);
  formatters.set(key, formatter);
  return formatter.format(at);
}

interface LocalTimeProps {
  at: number | string;
  /** By default the time of day, with the date unless it is today. */
  format?: keyof typeof FORMATS;
  className?: string;
}

/** A real-world moment in the reader's own zone, which the server's render cannot know. */
export function LocalTime({ at, format, className }: LocalTimeProps): ReactNode {
  const locale = useLocale();
  const now = useMinute();
  const today = now && new Date(now).toDateString();
  const date = new Date(at);
  return (
    <time dateTime={date.toISOString()} className={className}>
      {today &&
        formatTime(date, locale, format ?? (date.toDateString() === today ? "time" : "dateTime"))}
    </time>
  );
}

"use client";

import { clsx } from "clsx";
import { Minus, Plus } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { IconButton } from "./button";

interface StepperProps {
  label: string;
  detail?: ReactNode;
  value: number;
  onChange: (value: number) => void;
  min?: number;
  max?: number;
  step?: number;
  format?: (value: number) => string;
  disabled?: boolean;
  className?: string;
}

export function Stepper(props: StepperProps): ReactNode {
  const {
    label,
    detail,
    value,
    onChange,
    min = 0,
    max = Infinity,
    step = 1,
    format = String,
    disabled,
    className,
  } = props;
  const t = useTranslations("ui");
  return (
    <div
      role="group"
      aria-label={label}
      className={clsx(
        "flex min-h-12 items-center rounded-xl border border-edge bg-card pr-0.5 pl-3",
        className,
      )}
    >
      <span className="min-w-0 flex-1 py-1 leading-5">
        {label}
        {detail && <span className="block text-xs text-quiet">{detail}</span>}
      </span>
      <IconButton
        label={t("less", { label })}
        disabled={disabled || value <= min}
        onClick={() => onChange(Math.max(min, value - step))}
      >
        <Minus aria-hidden size={16} />
      </IconButton>
      <span aria-live="polite" className="min-w-6 text-center font-bold whitespace-nowrap">
        {format(value)}
      </span>
      <IconButton
        label={t("more", { label })}
        disabled={disabled || value >= max}
        onClick={() => onChange(Math.min(max, value + step))}
      >
        <Plus aria-hidden size={16} />
      </IconButton>
    </div>
  );
}

"use client";

import { clsx } from "clsx";
import { Check } from "lucide-react";
import { useId, type ReactNode } from "react";
import { FITTED, selectableClass } from "./option";

export interface Choice<T> {
  value: T;
  title: ReactNode;
  detail?: ReactNode;
  /** Why it cannot be picked. Disables the choice and replaces the detail. */
  reason?: string | null;
}

const COLUMNS = { 1: "grid-cols-1", 2: "grid-cols-2", 3: "grid-cols-3", 4: "grid-cols-4" };

interface GroupProps<T> {
  label: string;
  /** Keeps the label for screen readers only. */
  hideLabel?: boolean;
  options: readonly Choice<T>[];
  columns?: keyof typeof COLUMNS;
  className?: string;
}

interface OneProps<T> extends GroupProps<T> {
  value: T | null | undefined;
  onChange: (value: T) => void;
}

interface ManyProps<T> extends GroupProps<T> {
  values: readonly T[];
  onChange: (values: T[]) => void;
}

interface InnerProps<T> extends GroupProps<T> {
  type: "radio" | "checkbox";
  inRow?: boolean;
  isChosen: (value: T) => boolean;
  onPick: (value: T) => void;
}

function Group<T extends string | number>(props: InnerProps<T>): ReactNode {
  const {
    label,
    hideLabel,
    options,
    columns = 2,
    className,
    type,
    inRow,
    isChosen,
    onPick,
  } = props;
  const name = useId();
  return (
    <fieldset className={clsx("min-w-0", className)}>
      <legend className={hideLabel ? "sr-only" : "mb-1 text-xs text-quiet"}>{label}</legend>
      <div className={inRow ? "flex flex-wrap gap-2" : clsx("grid gap-2", COLUMNS[columns])}>
        {options.map(({ value, title, detail, reason }) => (
          <label
            key={value}
            className={clsx(
              selectableClass(isChosen(value)),
              "relative flex min-h-11 items-center gap-2 py-2 outline-offset-2 outline-amber has-focus-visible:outline-2",
              "has-disabled:border-line has-disabled:bg-transparent has-disabled:text-quiet",
              inRow ? "min-w-11 flex-1 basis-auto px-2 text-center" : "min-w-0 px-3",
            )}
          >
            <input
              type={type}
              name={name}
              checked={isChosen(value)}
              disabled={Boolean(reason)}
              onChange={() => onPick(value)}
              className="absolute inset-0 size-full opacity-0 enabled:cursor-pointer"
            />
            <span className={clsx("min-w-0 flex-1", !inRow && "@container")}>
              <span
                className={clsx(
                  "line-clamp-3 leading-5",
                  !inRow && FITTED,
                  isChosen(value) ? "font-bold" : "font-medium",
                )}
              >
                {title}
              </span>{" "}
              {(reason || detail) && (
                <span className="block text-xs text-quiet">{reason || detail}</span>
              )}
            </span>
            {type === "checkbox" && isChosen(value) && (
              <Check aria-hidden size={16} className="shrink-0 text-amber" />
            )}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

/** Pick one card of a grid. These are real radio buttons. */
export function ChoiceGrid<T extends string | number>({
  value,
  onChange,
  ...rest
}: OneProps<T>): ReactNode {
  return <Group {...rest} type="radio" isChosen={(each) => each === value} onPick={onChange} />;
}

/** Pick one of a few short words, in a row. */
export function Segmented<T extends string | number>({
  value,
  onChange,
  ...rest
}: OneProps<T>): ReactNode {
  return (
    <Group {...rest} inRow type="radio" isChosen={(each) => each === value} onPick={onChange} />
  );
}

/** Pick any number of cards. These are real checkboxes. */
export function MultiChoiceGrid<T extends string | number>({
  values,
  onChange,
  ...rest
}: ManyProps<T>): ReactNode {
  function toggle(value: T): void {
    onChange(values.includes(value) ? values.filter((each) => each !== value) : [...values, value]);
  }
  return (
    <Group {...rest} type="checkbox" isChosen={(each) => values.includes(each)} onPick={toggle} />
  );
}

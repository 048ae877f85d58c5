"use client";

import { clsx } from "clsx";
import { useTranslations } from "next-intl";
import { useEffect, useId, useRef, useState, type ComponentProps, type ReactNode } from "react";
import { readNumber } from "./numbers";

/** 16 px type, as iOS zooms in on any smaller field. */
export const INPUT_CLASS =
  "min-h-11 w-full min-w-0 rounded-[10px] border border-edge bg-card px-3 py-2 text-[1rem] -outline-offset-1 disabled:opacity-50 aria-invalid:border-harm";

interface Labelled {
  label: string;
  /** Keeps the label for screen readers only. */
  hideLabel?: boolean;
  hint?: ReactNode;
  error?: string | null;
  className?: string;
}

interface Wiring {
  id: string;
  className: string;
  "aria-invalid": boolean;
  "aria-describedby": string;
}

type Native<Tag extends "input" | "textarea" | "select"> = Omit<
  ComponentProps<Tag>,
  "value" | "onChange"
>;

export function ErrorText({ children }: { children: ReactNode }): ReactNode {
  return children ? (
    <p role="alert" className="text-sm text-harm">
      {children}
    </p>
  ) : null;
}

function Field(props: Labelled & { children: (wiring: Wiring) => ReactNode }): ReactNode {
  const { label, hideLabel, hint, error, className, children } = props;
  const id = useId();
  return (
    <div className={clsx("relative flex min-w-0 flex-col", className)}>
      <label htmlFor={id} className={hideLabel ? "sr-only" : "mb-1 text-xs text-quiet"}>
        {label}
      </label>
      {children({
        id,
        className: INPUT_CLASS,
        "aria-invalid": Boolean(error),
        "aria-describedby": `${id}-note`,
      })}
      <div id={`${id}-note`} className="mt-1 text-xs text-quiet empty:hidden">
        {error ? <ErrorText>{error}</ErrorText> : hint}
      </div>
    </div>
  );
}

function split<T extends Labelled>(props: T): [Labelled, Omit<T, keyof Labelled>] {
  const { label, hideLabel, hint, error, className, ...rest } = props;
  return [{ label, hideLabel, hint, error, className }, rest];
}

interface TextProps extends Labelled {
  value?: string;
  onChange?: (value: string) => void;
}

/** A dialog looks for the attribute as it opens, and React does not write it. */
function markAutoFocus(input: HTMLInputElement | null): void {
  input?.setAttribute("autofocus", "");
}

export function TextField({ onChange, ...props }: TextProps & Native<"input">): ReactNode {
  const [field, rest] = split(props);
  return (
    <Field {...field}>
      {(wiring) => (
        <input
          ref={rest.autoFocus ? markAutoFocus : undefined}
          {...wiring}
          {...rest}
          onChange={(event) => onChange?.(event.target.value)}
        />
      )}
    </Field>
  );
}

interface GrowingProps {
  text: string | undefined;
  /** Its least and greatest height. */
  className: string;
  children: ReactNode;
}

/** Makes a text area as tall as its text. Safari and Firefox have no `field-sizing`. */
export function Growing({ text, className, children }: GrowingProps): ReactNode {
  return (
    <div data-text={text} className={clsx("growing", className)}>
      {children}
    </div>
  );
}

interface AreaProps extends TextProps, Native<"textarea"> {
  /** Classes for the bounds within which it grows with its text. */
  grows?: string;
}

export function TextArea({ onChange, grows, ...props }: AreaProps): ReactNode {
  const [field, rest] = split(props);
  return (
    <Field {...field}>
      {(wiring) => {
        const area = (
          <textarea
            rows={3}
            {...wiring}
            {...rest}
            onChange={(event) => onChange?.(event.target.value)}
          />
        );
        return grows ? (
          <Growing text={rest.value} className={grows}>
            {area}
          </Growing>
        ) : (
          area
        );
      }}
    </Field>
  );
}

interface NumberProps extends Labelled, Omit<Native<"input">, "min" | "max"> {
  value: number | null;
  /** Called only with a number within the bounds: a whole one, unless `step` is "any". */
  onChange: (value: number) => void;
  /** Makes the field optional: called when it is emptied. */
  onClear?: () => void;
  min?: number;
  max?: number;
}

interface Typing {
  text: string;
  /** The value when the typing began. */
  before: number | null;
  /** Whether the text was no good as a value when it was typed. */
  withheld: boolean;
  left?: boolean;
}

const ARROWS: Record<string, number> = { ArrowUp: 1, ArrowDown: -1 };

/** Takes a comma or a point. While it holds anything but a good number, its form cannot be sent. */
export function NumberField(props: NumberProps): ReactNode {
  const { value, onChange, onClear, onBlur, onKeyDown, ...others } = props;
  const [field, { min = -Infinity, max = Infinity, step, ...rest }] = split(others);
  const t = useTranslations("ui");
  const input = useRef<HTMLInputElement>(null);
  const [typing, setTyping] = useState<Typing>();
  const bounds = { min, max, whole: step === undefined };

  // Another control has set the value since.
  if (typing?.withheld && typing.before !== null && typing.before !== value) setTyping(undefined);
  const text = typing?.text ?? String(value ?? "");
  const read = readNumber(text, bounds);
  const mayBeBlank = onClear !== undefined || !typing;
  const fine = typeof read === "number" || rest.disabled || (text.trim() === "" && mayBeBlank);
  const problem = fine ? "" : t(read, { min, max });
  const justBegun = typing && !typing.left && /^[-+.,]?$/.test(text);

  function type(typed: string): void {
    const before = typing ? typing.before : value;
    const number = readNumber(typed, bounds);
    const cleared = typed.trim() === "" && onClear !== undefined;
    setTyping({ text: typed, before, withheld: typeof number !== "number" && !cleared });
    if (typeof number === "number") onChange(number);
    else if (cleared || before === null) onClear?.();
    // The 500 on the way to a refused 5000 must not stay behind.
    else if (before !== value) onChange(before);
  }

  useEffect(() => {
    input.current?.setCustomValidity(problem);
    // The bounds have moved to admit it.
    if (typing?.withheld && typeof read === "number" && read !== value) onChange(read);
  });

  return (
    <Field {...field} error={field.error ?? (justBegun ? undefined : problem)}>
      {(wiring) => (
        <input
          ref={input}
          role="spinbutton"
          aria-valuenow={value ?? undefined}
          // A phone's number pad may have no minus.
          inputMode={min >= 0 ? "decimal" : undefined}
          autoComplete="off"
          maxLength={20}
          {...wiring}
          {...rest}
          value={text}
          onChange={(event) => type(event.target.value)}
          onKeyDown={(event) => {
            onKeyDown?.(event);
            const by = ARROWS[event.key];
            if (!by) return;
            event.preventDefault();
            type(String(Math.min(max, Math.max(min, Math.round(value ?? 0) + by))));
          }}
          onBlur={(event) => {
            setTyping(typing?.withheld ? { ...typing, left: true } : undefined);
            onBlur?.(event);
          }}
        />
      )}
    </Field>
  );
}

interface SelectProps<T> extends Labelled, Native<"select"> {
  value: T;
  onChange: (value: T) => void;
  options: readonly { value: T; title: string; disabled?: boolean }[];
}

export function SelectField<T extends string | number>({
  options,
  onChange,
  ...props
}: SelectProps<T>): ReactNode {
  const [field, rest] = split(props);
  function choose(index: number): void {
    const option = options[index];
    if (option) onChange(option.value);
  }
  return (
    <Field {...field}>
      {(wiring) => (
        <select {...wiring} {...rest} onChange={(event) => choose(event.target.selectedIndex)}>
          {options.map(({ value, title, disabled }) => (
            <option key={value} value={value} disabled={disabled}>
              {title}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}

interface CheckboxProps extends Native<"input"> {
  label: ReactNode;
  hint?: ReactNode;
  onChange: (checked: boolean) => void;
}

export function Checkbox({ label, hint, onChange, className, ...rest }: CheckboxProps): ReactNode {
  return (
    <label className={clsx("flex min-h-11 cursor-pointer items-center gap-3 py-1", className)}>
      <input
        type="checkbox"
        className="tick"
        {...rest}
        onChange={(event) => onChange(event.target.checked)}
      />
      <span className="min-w-0 leading-5">
        {label} {hint && <span className="block text-xs text-quiet">{hint}</span>}
      </span>
    </label>
  );
}

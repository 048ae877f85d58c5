import { clsx } from "clsx";
import { useTranslations } from "next-intl";
import { type ReactNode, useId } from "react";
import { useLocalized } from "@/client/i18n/hooks";
import { useView } from "@/client/kit/hooks";
import { SelectField } from "@/client/ui/fields";
import { selectableClass } from "@/client/ui/option";
import { ATTRIBUTE_NAMES, ATTRIBUTES } from "@/rules/aquarius/characters/attributes";
import type { Sheet } from "@/rules/aquarius/characters/sheet";
import { skillsUnder } from "@/rules/aquarius/characters/skill-list";
import { canRoll, type Test, testName } from "@/rules/aquarius/checks/pool";
import type { View } from "@/rules/core/view";

interface TestPickerProps {
  label: string;
  value: Test | null;
  onChange: (test: Test) => void;
  /** Offers this sheet's branches, and leaves out the special skills that it lacks. */
  sheet?: Sheet | null;
}

function keyOf(test: Test | null): string {
  if (!test) return "";
  return test.skill === undefined ? `${test.attribute}` : `${test.skill}:${test.field ?? ""}`;
}

/** Each attribute, followed by its skills. */
function testGroups(view: View, sheet: Sheet | null | undefined): Test[][] {
  return ATTRIBUTES.map((attribute) => {
    const skills = skillsUnder(view, attribute, sheet?.skills ?? []);
    const tests = skills.map(({ row, field }) => ({ skill: row.id, field }));
    return [{ attribute }, ...tests.filter((test) => !sheet || canRoll(view, sheet, test))];
  });
}

/** Every skill and attribute at once, each one tap away. */
export function TestPicker({ label, value, onChange, sheet }: TestPickerProps): ReactNode {
  const view = useView();
  const localized = useLocalized();
  const name = useId();
  return (
    <fieldset className="flex min-w-0 flex-wrap gap-x-5 gap-y-1.5">
      <legend className="mb-1 text-xs text-quiet">{label}</legend>
      {testGroups(view, sheet).map((tests) => (
        <div key={keyOf(tests[0] ?? null)} className="flex flex-wrap gap-1.5">
          {tests.map((test) => (
            <label
              key={keyOf(test)}
              className={clsx(
                selectableClass(keyOf(test) === keyOf(value)),
                "relative flex min-h-11 wide:pointer-fine:min-h-8 items-center px-2.5 text-sm has-focus-visible:outline-2",
                test.skill === undefined && "font-serif text-base! font-bold",
              )}
            >
              <input
                type="radio"
                name={name}
                className="absolute inset-0 cursor-pointer opacity-0 size-full"
                checked={keyOf(test) === keyOf(value)}
                onChange={() => onChange(test)}
              />
              {localized(testName(view, test))}
            </label>
          ))}
        </div>
      ))}
    </fieldset>
  );
}

/** The same choice as a list, for where there is little room. */
export function TestSelect({ label, value, onChange, sheet }: TestPickerProps): ReactNode {
  const t = useTranslations("checks");
  const view = useView();
  const localized = useLocalized();
  const tests = testGroups(view, sheet).flat();
  const titleOf = (test: Test): string =>
    test.attribute
      ? localized(ATTRIBUTE_NAMES[test.attribute]).toUpperCase()
      : localized(testName(view, test));
  return (
    <SelectField
      label={label}
      value={keyOf(value)}
      options={[
        ...(value ? [] : [{ value: "", title: t("choose") }]),
        ...tests.map((test) => ({ value: keyOf(test), title: titleOf(test) })),
      ]}
      onChange={(key) => {
        const test = tests.find((candidate) => keyOf(candidate) === key);
        if (test) onChange(test);
      }}
    />
  );
}

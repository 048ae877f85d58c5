/** What counts as one form. A screen that is none of the others marks itself with `data-form`. */
const FORM = "form, dialog, [data-form], main";

/** Takes the person to an invalid field of the form that this button sends, if there is one. */
export function showInvalid(button: Element): boolean {
  const field = [...document.querySelectorAll<HTMLInputElement>("input:invalid")].find(
    (input) => input.validity.customError && input.closest(FORM)?.contains(button),
  );
  if (!field) return false;
  field.closest("details")?.setAttribute("open", "");
  field.focus();
  return true;
}

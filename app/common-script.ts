"use client";

// A player always goes from the invite to the table. What both pages use is named here, so that it
// is loaded once, with the layout, and not again inside each page's own script.
export { api } from "./_api/client";
export { useCall } from "./_api/use-call";
export { useErrorText } from "./_i18n/hooks";
export { LanguageSwitch } from "./_i18n/language-switch";
export { Button, IconButton, LinkButton } from "./_ui/button";
export { Checkbox, ErrorText, NumberField, SelectField, TextArea, TextField } from "./_ui/fields";
export { Heading } from "./_ui/headings";
export { NoticePage } from "./_ui/notice-page";
export { Toasts } from "./_ui/toast";

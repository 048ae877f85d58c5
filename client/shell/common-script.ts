"use client";

// A player always goes from the invite to the table. What both pages use is named here, so that it
// is loaded once, with the layout, and not again inside each page's own script.
export { default as dynamic } from "next/dynamic";
export { api } from "@/client/api/client";
export { useCall } from "@/client/api/use-call";
export { useErrorText } from "@/client/api/error-text";
export { LanguageSwitch } from "@/client/ui/language-switch";
export { Button, IconButton, LinkButton } from "@/client/ui/button";
export {
  Checkbox,
  ErrorText,
  NumberField,
  SelectField,
  TextArea,
  TextField,
} from "@/client/ui/fields";
export { Heading } from "@/client/ui/headings";
export { NoticePage } from "@/client/ui/notice-page";
export { Toasts } from "@/client/ui/toast";

// These would be repeated in several of the table's lazy scripts.
export { useWide } from "@/client/ui/device";
export { Disclosure } from "@/client/ui/disclosure";
export { OptionCard } from "@/client/ui/option";

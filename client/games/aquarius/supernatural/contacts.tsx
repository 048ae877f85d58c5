import type { ReactNode } from "react";
import { useCommand, useView } from "@/client/kit/hooks";
import { type CharacterProps, lazily } from "@/client/kit/slots/slots";
import { useWords } from "@/client/kit/words";
import { Button } from "@/client/ui/button";
import { cardClass } from "@/client/ui/card";
import { figureIn } from "@/rules/aquarius/characters/figures";
import type { FigureView } from "@/rules/aquarius/characters/sheet";
import type { Contact, Contacts } from "@/rules/aquarius/supernatural/contact";
import { timeIn } from "@/rules/aquarius/time/calendar";
import { DialogButton } from "../controls/dialog-button";
import { spanText } from "@/rules/aquarius/time/moments";

const EffectForm = lazily(async () => (await import("./effect-form")).EffectForm);

function ContactCard({ contact }: { contact: Contact }): ReactNode {
  const words = useWords();
  const { t } = words;
  const view = useView();
  const { send, busy } = useCommand();
  const telepath = figureIn(view, contact.telepathId);
  if (!telepath) return null;
  const name =
    figureIn(view.everywhere, contact.targetId)?.name ??
    (contact.targetName || t("telepathy.afar"));
  const title = t("telepathy.inContact", { telepath: telepath.name, name });
  const span = spanText(contact.until - timeIn(view), words);
  return (
    <section
      aria-label={title}
      className={`${cardClass("secret")} flex flex-wrap items-center gap-2`}
    >
      <p className="min-w-0 flex-1 basis-72 leading-5">
        <strong>{title}</strong>{" "}
        <span className="block text-xs text-secret">
          {t(contact.covert ? "telepathy.covert" : "telepathy.open")} ·{" "}
          {t("telepathy.fades", { span })}
        </span>
      </p>
      <DialogButton
        className="grow"
        label={t("telepathy.affect")}
        title={t("telepathy.mindOf", { name })}
      >
        {(close) => <EffectForm character={telepath} contact={contact} onClose={close} />}
      </DialogButton>
      <Button
        variant="ghost"
        busy={busy}
        onClick={() => void send({ type: "telepathy.release", contactId: contact.id })}
      >
        {t("telepathy.release")}
      </Button>
    </section>
  );
}

/** One telepath's contacts or, for the GM's scene, everyone's. */
export function ContactCards({ character }: Partial<CharacterProps<FigureView>>): ReactNode {
  return useView()
    .all<Contacts>("contact")
    .filter(({ telepathId }) => !character || telepathId === character.id)
    .sort((a, b) => a.until - b.until || (a.id < b.id ? -1 : 1))
    .map((contact) => <ContactCard key={contact.id} contact={contact} />);
}

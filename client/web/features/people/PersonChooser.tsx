import { request, useAnswer } from "../../ui/asking.ts";
import type { Person } from "../../protocol/replies.ts";
import { Person as PersonRow } from "../../ui/Row.tsx";
import { Sheet } from "../../ui/Sheet.tsx";
import { Waiting } from "../../ui/Waiting.tsx";
import { t } from "../../words/catalogue.ts";
import { dotted } from "../../words/labels.ts";

export function standing({ owner, online, removed }: Person): string {
  const state = t(removed ? "people-removed" : online ? "common-here" : "common-away");
  return dotted(owner && !removed && t("people-owner"), state);
}

interface Props {
  title: string;
  offers?: (person: Person) => boolean;
  onChoose: (person: Person) => void;
  onClose: () => void;
}

/** A sheet that asks which of the host's people is meant. */
export function PersonChooser({ title, offers = () => true, onChoose, onClose }: Props) {
  const { value, error } = useAnswer(() => request("list_people"), []);
  const choose = (person: Person) => () => {
    onClose();
    onChoose(person);
  };
  return (
    <Sheet title={title} onClose={onClose}>
      {value?.filter(offers).map((person) => (
        <button key={person.player} type="button" class="row" onClick={choose(person)}>
          <PersonRow name={person.name} note={standing(person)} />
        </button>
      )) ?? <Waiting error={error} />}
    </Sheet>
  );
}

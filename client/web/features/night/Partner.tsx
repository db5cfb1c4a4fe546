import { attempt, request } from "../../ui/asking.ts";
import type { Entrant, NightView } from "../../protocol/screen.ts";
import { Avatar } from "../../ui/Avatar.tsx";
import { Sheet } from "../../ui/Sheet.tsx";
import { isolated } from "../../words/catalogue.ts";

interface Props {
  night: NightView;
  person: Entrant;
  onClose: () => void;
}

export function PartnerSheet({ night, person: { player, name, partner }, onClose }: Props) {
  const present = new Set(night.people.map((one) => one.player));
  const free = night.people.filter((one) => one.player !== player && !present.has(one.partner!));
  const pair = (partner: string | null) => async () =>
    await attempt(request("pair_up", { night: night.id, player, partner })) && onClose();
  return (
    <Sheet title={`A partner for ${isolated(name)}`} onClose={onClose}>
      <p class="muted">
        {!free.length && "Nobody else is without a partner just now. "}
        Newcomers who choose nobody are paired as they came, and anyone left over has a bot. A pair
        that has played stays together. If one of them has gone, the other can pair with someone who
        is alone, if both agree.
      </p>
      {free.map((other) => (
        <button key={other.player} type="button" class="row" onClick={pair(other.player)}>
          <Avatar name={other.name} />
          <p>
            <bdi>{other.name}</bdi>
          </p>
        </button>
      ))}
      {partner && <button type="button" class="button" onClick={pair(null)}>No partner</button>}
    </Sheet>
  );
}

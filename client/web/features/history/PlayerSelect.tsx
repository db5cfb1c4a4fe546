import { request, useAnswer } from "../../ui/asking.ts";

interface Props {
  value: string | null;
  onChange: (player: string | null) => void;
  orAnyone?: boolean;
}

export function PlayerSelect({ value, onChange, orAnyone }: Props) {
  const people = useAnswer(() => request("list_people"), []).value ?? [];
  return (
    <label class="field">
      Player
      <select onChange={(event) => onChange(event.currentTarget.value || null)}>
        {orAnyone && <option value="">Anyone</option>}
        {people.map(({ player, name }) => (
          <option key={player} value={player} selected={player === value}>{name}</option>
        ))}
      </select>
    </label>
  );
}

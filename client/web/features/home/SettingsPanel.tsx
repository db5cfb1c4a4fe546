import { games } from "../../games/index.ts";
import {
  changeGameSettings,
  changeSettings,
  gameSettings,
  useSettings,
} from "../../ui/settings.ts";
import { Segments, Switch } from "../../ui/controls.tsx";

/** This device's settings: the general ones, and those of one game or of them all. */
export default function SettingsPanel({ game }: { game?: string }) {
  const { theme, fourColour, sound, buzz } = useSettings();
  return (
    <>
      <Segments
        label="Theme"
        value={theme}
        choices={[["auto", "Automatic"], ["light", "Light"], ["dark", "Dark"]] as const}
        onChange={(theme) => changeSettings({ theme })}
      />
      <Switch
        label="Four-colour suits"
        help="Blue diamonds and green clubs."
        checked={fourColour}
        onChange={(fourColour) => changeSettings({ fourColour })}
      />
      <Switch label="Sounds" checked={sound} onChange={(sound) => changeSettings({ sound })} />
      {"vibrate" in navigator && (
        <Switch
          label="Buzz on my turn"
          checked={buzz}
          onChange={(buzz) => changeSettings({ buzz })}
        />
      )}
      {Object.entries(games).map(([name, { forcedMoves: { setting, label, help } }]) =>
        (game ?? name) === name && (
          <Switch
            key={name}
            label={label}
            help={help}
            checked={gameSettings(name)[setting] === true}
            onChange={(on) => changeGameSettings(name, { [setting]: on })}
          />
        )
      )}
    </>
  );
}

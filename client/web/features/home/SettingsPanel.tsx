import { useState } from "preact/hooks";
import { games } from "../../games/index.ts";
import { useStore } from "../../net/store.ts";
import { ask } from "../../ui/asking.ts";
import { Button } from "../../ui/Button.tsx";
import { Segments, Switch } from "../../ui/controls.tsx";
import { DeviceCode } from "../../ui/DeviceCode.tsx";
import { Form, NameField } from "../../ui/Form.tsx";
import {
  changeGameSettings,
  changeSettings,
  gameSettings,
  useSettings,
} from "../../ui/settings.ts";
import { type Label, lookUp, t } from "../../words/catalogue.ts";

const THEMES = ["auto", "light", "dark"] as const;

function Rename({ onDone }: { onDone: () => void }) {
  const now = useStore().screen?.me.name ?? "";
  const [name, setName] = useState(now);
  return (
    <Form kind="field-row" onSubmit={async () => await ask("name", { name }) && onDone()}>
      <NameField label={t("door-name")} value={name} onType={setName} />
      <Button type="submit" disabled={name === now}>{t("settings-rename")}</Button>
    </Form>
  );
}

interface Props {
  /** Leaves out the other games' switches. */
  game?: string;
  /** Without it, the player's name is not offered for changing. */
  onRenamed?: () => void;
}

/** This device's settings, at home and at a table. */
export default function SettingsPanel({ game, onRenamed }: Props) {
  const settings = useSettings();
  const toggle = (key: Exclude<keyof typeof settings, "theme">, label: Label, help?: Label) => (
    <Switch
      label={t(label)}
      help={help && t(help)}
      checked={settings[key]}
      onChange={(on) => changeSettings({ [key]: on })}
    />
  );
  return (
    <>
      {onRenamed && <Rename onDone={onRenamed} />}
      <Segments
        label={t("settings-theme")}
        value={settings.theme}
        choices={THEMES.map((theme) => [theme, t(`settings-theme-${theme}`)] as const)}
        onChange={(theme) => changeSettings({ theme })}
      />
      {toggle("largePrint", "settings-large-print", "settings-large-print-help")}
      {toggle("fourColour", "settings-four-colour", "settings-four-colour-help")}
      {toggle("sound", "settings-sound")}
      {"vibrate" in navigator && toggle("buzz", "settings-buzz")}
      {(game ? [game] : Object.keys(games)).map((name) => (
        <Switch
          key={name}
          label={lookUp(`settings-forced-${name}`)}
          help={lookUp(`settings-forced-${name}-help`)}
          checked={gameSettings(name)[games[name].forcedSetting] === true}
          onChange={(on) => changeGameSettings(name, { [games[name].forcedSetting]: on })}
        />
      ))}
      <DeviceCode />
    </>
  );
}

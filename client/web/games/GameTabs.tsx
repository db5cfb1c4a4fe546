import { Segments } from "../ui/controls.tsx";
import { t } from "../words/catalogue.ts";
import { gameChoices } from "./labels.ts";

export const GameTabs = (props: { value: string; onChange: (game: string) => void }) => (
  <Segments label={t("common-game")} choices={gameChoices()} {...props} />
);

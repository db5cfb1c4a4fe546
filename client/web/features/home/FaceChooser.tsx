import { useContext } from "preact/hooks";
import type { Face } from "../../protocol/screen.ts";
import { asking } from "../../ui/asking.ts";
import { Avatar, Portraits } from "../../ui/Avatar.tsx";
import { FACES } from "../../ui/faces.ts";
import { t } from "../../words/catalogue.ts";

/** Buttons, since an arrow key would choose, and so store, each radio that it passed. */
export function FaceChooser({ name }: { name: string }) {
  const chosen = useContext(Portraits).faces.get(name) ?? null;
  return (
    <div class="field">
      {t("face-yours")}
      <div class="faces" role="group" aria-label={t("face-yours")}>
        {[null, ...Object.keys(FACES) as Face[]].map((face) => {
          const label = t(`face-${face ?? "none"}`);
          return (
            <button
              key={face}
              type="button"
              title={label}
              aria-label={label}
              aria-pressed={face === chosen}
              onClick={asking("choose_face", { face })}
            >
              <Avatar name={name} face={face} />
            </button>
          );
        })}
      </div>
    </div>
  );
}

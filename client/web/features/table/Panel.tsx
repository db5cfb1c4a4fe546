import type { ComponentChildren } from "preact";
import { Badge, type IconName } from "../../ui/Icon.tsx";
import { PromptOutlet } from "../../ui/Prompt.tsx";
import { t } from "../../words/catalogue.ts";

interface Props {
  title: string;
  icon?: IconName;
  /** A line under the title. */
  detail?: string;
  shield?: ComponentChildren;
  children?: ComponentChildren;
  footer: ComponentChildren;
}

/** It lies over the table. It comes unasked, so it is no modal dialog, and leaves focus alone. */
export function Panel({ title, icon, detail, shield, children, footer }: Props) {
  return (
    <div class="veil">
      <section class="curtain panel" aria-label={title} tabIndex={-1}>
        <PromptOutlet />
        <header>
          {icon && <Badge icon={icon} />}
          <div>
            <h2>{title}</h2>
            {detail && <p class="muted">{detail}</p>}
          </div>
          {shield}
        </header>
        {children && (
          <div class="curtain-body stack" tabIndex={0} role="group" aria-label={t("table-scores")}>
            {children}
          </div>
        )}
        <footer class="button-row">{footer}</footer>
      </section>
    </div>
  );
}

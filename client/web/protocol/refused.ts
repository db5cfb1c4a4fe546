import type { Fact } from "./screen.ts";

/** A request that changed nothing. `fact` is the precise reason, and `code` a broader kind. */
export class Refused extends Error {
  /** words/refusals.ts sets this, since the wire knows no words. */
  static wording = {
    ready: (): Promise<unknown> => Promise.resolve(),
    of: ({ text }: Refused) => text,
  };

  /** `text` is the host's own English. */
  constructor(readonly code: string, readonly fact?: Fact, readonly text = "") {
    super();
  }

  /** A sentence for the player. */
  override get message(): string {
    return Refused.wording.of(this);
  }
}

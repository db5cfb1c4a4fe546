/** A request that changed nothing. The message is a sentence for the player. */
export class Refused extends Error {
  constructor(readonly code: string, text: string) {
    super(text);
  }
}

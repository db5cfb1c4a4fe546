import { stored } from "./storage.ts";

/** From giving a name until the offer of a lesson is declined, or a first card is dealt. */
export const isNewGuest = stored("new-guest", false);

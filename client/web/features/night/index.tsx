/** A card night's parts, each fetched when it is first shown. */

import { onDemand } from "../../ui/OnDemand.tsx";
import { Page } from "../../ui/Page.tsx";

export const NightPage = onDemand(
  () => import("./NightPage.tsx"),
  (notice) => <Page title="Card night">{notice}</Page>,
);
export const NightForm = onDemand(() => import("./NightForm.tsx"));
export const Overview = onDemand(() => import("./Overview.tsx"));
export const NightChanges = onDemand(() => import("./Changes.tsx"), () => null);
export const WhatNext = onDemand(() => import("./WhatNext.tsx"), () => null);
export const WhereToSit = onDemand(() => import("./WhereToSit.tsx"), () => null);

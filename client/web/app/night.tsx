/** A card night's parts, as other screens show them. Each is fetched when it is first shown. */

import { NewNightRow as Row } from "../features/night/Entrance.tsx";
import type { Screen } from "../protocol/screen.ts";
import { onDemand } from "../ui/OnDemand.tsx";
import { Page } from "../ui/Page.tsx";
import { t } from "../words/catalogue.ts";

const nothing = () => null;
const Form = onDemand(() => import("./NightForm.tsx"));
const List = onDemand(() => import("../features/night/OpenNights.tsx"), nothing);

export const NewNightRow = ({ screen }: { screen: Screen }) => <Row screen={screen} Form={Form} />;
export const OpenNights = ({ screen }: { screen: Screen }) =>
  screen.nights.length ? <List screen={screen} /> : null;
export const NightPage = onDemand(
  () => import("./NightPage.tsx"),
  (notice) => <Page title={t("common-night")}>{notice}</Page>,
);
export const Overview = onDemand(() => import("../features/night/Overview.tsx"));
export const NightChanges = onDemand(() => import("../features/night/Changes.tsx"), nothing);
export const WhatNext = onDemand(() => import("../features/night/WhatNext.tsx"), nothing);
export const WhereToSit = onDemand(() => import("../features/night/WhereToSit.tsx"), nothing);

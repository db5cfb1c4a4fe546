export { Board } from "./board/Board.tsx";
export { CardFace, CardText, Suit } from "./cards/CardFace.tsx";
export { HowToPlay } from "./HowToPlay.tsx";
export { LiveTable } from "./live/LiveTable.tsx";
export { setTelevision, useTelevision } from "./live/television.ts";
export { SettingsPanel } from "./SettingsPanel.tsx";
export { reasonIn } from "./Advice.tsx";

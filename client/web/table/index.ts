export { reasonIn } from "./Advice.tsx";
export { Board } from "./board/Board.tsx";
export { CardFace, CardText } from "./cards/CardFace.tsx";
export { LiveTable } from "./live/LiveTable.tsx";
export { setTelevision } from "./live/television.ts";
export { HowToPlay, SettingsPanel } from "./parts.ts";

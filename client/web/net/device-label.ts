import Bowser from "bowser";

const KNOWN_AS: Record<string, string> = {
  iPhone: "an iPhone",
  iPad: "an iPad",
  macOS: "a Mac",
  tv: "a television",
};

/** What the owner sees this device listed as, such as "Safari on an iPhone". */
export function deviceLabel(): string {
  const { browser, os, platform } = Bowser.parse(navigator.userAgent);
  const kind = [platform.model, platform.type, os.name].map((name) => KNOWN_AS[name ?? ""]);
  const parts = [browser.name || "A browser", kind.find(Boolean) ?? os.name];
  // The host takes no more than 60 characters.
  return parts.filter(Boolean).join(" on ").slice(0, 60);
}

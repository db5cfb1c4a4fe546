/** JSON values kept in the browser. Where storage is blocked or full, they last until a reload. */

/** A television is a device of its own, so that it can open beside a player's tab. */
export const IS_TELEVISION = new URLSearchParams(location.search).has("tv");

interface Stored<T> {
  get(): T;
  set(value: T): void;
}

/** Only the scope "browser" is shared between a player and a television. It is the player's. */
export function stored<T>(
  name: string,
  fallback: T,
  scope: "browser" | "device" | "tab" = "device",
): Stored<T> {
  const key = `cardtable${IS_TELEVISION && scope !== "browser" ? ".tv" : ""}.${name}`;
  const storage = () => scope === "tab" ? sessionStorage : localStorage;
  let unsaved: { value: T } | null = null;
  return {
    get() {
      if (unsaved) return unsaved.value;
      try {
        return JSON.parse(storage().getItem(key) ?? "null") ?? fallback;
      } catch {
        return fallback;
      }
    },
    set(value) {
      try {
        storage().setItem(key, JSON.stringify(value));
        unsaved = null;
      } catch {
        unsaved = { value };
      }
    },
  };
}

/** Every value in the scope, by name. */
export function everythingKept(scope: "device" | "tab"): Record<string, unknown> {
  const ours = IS_TELEVISION ? /^cardtable\.tv\.(.+)/ : /^cardtable\.(?!tv\.)(.+)/;
  try {
    const keys = Object.keys(scope === "tab" ? sessionStorage : localStorage);
    const names = keys.flatMap((key) => ours.exec(key)?.[1] ?? []);
    return Object.fromEntries(names.map((name) => [name, stored(name, null, scope).get()]));
  } catch {
    return {};
  }
}

/** Apply a patch (client/protocol/patch.py). `old` is left as it was, and shares what is unchanged. */
export function patched<T>(old: T, patch: unknown): T {
  if (Array.isArray(patch)) {
    return patch.length === 1
      ? patch[0]
      : (old as unknown[]).slice(0, patch[0]).concat(patch[1]) as T;
  }
  const fields = { ...old } as Record<string, unknown>;
  for (const [name, part] of Object.entries(patch as object)) {
    fields[name] = patched(fields[name], part);
  }
  return fields as T;
}

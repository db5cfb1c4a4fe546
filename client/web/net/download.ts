export function download(name: string, content: BlobPart, type = "application/json"): void {
  const anchor = document.createElement("a");
  anchor.href = URL.createObjectURL(new Blob([content], { type }));
  anchor.download = name;
  anchor.click();
  // Safari reads the file only after it has asked whether to save it.
  setTimeout(() => URL.revokeObjectURL(anchor.href), 60_000);
}

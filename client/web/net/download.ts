export function download(name: string, text: string): void {
  const anchor = document.createElement("a");
  anchor.href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  anchor.download = name;
  anchor.click();
  // Safari reads the file only after it has asked whether to save it.
  setTimeout(() => URL.revokeObjectURL(anchor.href), 60_000);
}

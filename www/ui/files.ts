// Files on their way in and out.

export function chooseFile(use: (file: File) => void): void {
  // Attached, since iOS may collect a loose input while its picker is open.
  document.getElementById("file-picker")?.remove();
  const input = Object.assign(document.createElement("input"), { type: "file", id: "file-picker", hidden: true });
  input.onchange = () => input.files?.[0] && use(input.files[0]);
  document.body.append(input);
  input.click();
}

export function download(name: string, content: Blob): void {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function downloadText(name: string, text: string): void {
  download(`${name}.txt`, new Blob([text], { type: "text/plain" }));
}

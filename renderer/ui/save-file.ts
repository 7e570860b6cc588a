/** Hands a file, or the host's path to one, to the browser's downloads. The browser makes the name safe for its system. */
export function saveAs(name: string, content: Blob | string): void {
  const href = typeof content === 'string' ? content : URL.createObjectURL(content);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  if (content !== href) setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

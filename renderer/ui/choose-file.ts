/** Opens the system's file dialog. Nothing happens when it is cancelled. */
export function chooseFile(accept: string, onChosen: (file: File) => void): void {
  const input = Object.assign(document.createElement('input'), { type: 'file', accept });
  input.addEventListener('change', () => {
    const file = input.files?.item(0);
    if (file) onChosen(file);
  });
  input.click();
}

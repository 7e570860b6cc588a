/** Opens the system's file dialog. Nothing happens when it is cancelled. */
export function chooseFiles(
  wanted: Partial<Pick<HTMLInputElement, 'accept' | 'multiple' | 'webkitdirectory'>>,
  onChosen: (files: File[]) => void,
): void {
  const input = Object.assign(document.createElement('input'), { type: 'file', ...wanted });
  input.addEventListener('change', () => {
    if (input.files?.length) onChosen([...input.files]);
  });
  input.click();
}

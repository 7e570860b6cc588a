import { Copy } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Button } from './Button';
import { useText } from './language';
import { APP_TEXT } from './text';

/** Show the content beside it: where the clipboard is refused, it can then still be selected. */
export function CopyButton({ content }: { content: string }): ReactNode {
  const text = useText(APP_TEXT);
  const [copied, setCopied] = useState<string>();
  const copy = (): void =>
    void navigator.clipboard.writeText(content).then(
      () => setCopied(content),
      () => undefined,
    );
  return (
    <Button
      icon={<Copy />}
      label={copied === content ? text.copied : text.copy}
      disabled={content === ''}
      onClick={copy}
    />
  );
}

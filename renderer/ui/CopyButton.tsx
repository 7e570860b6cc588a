import { Check, Copy } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Button } from './Button';
import { useText } from './language';
import { notify } from './notices';
import { APP_TEXT } from './text';

interface Props {
  readonly content: string;
  readonly label?: string;
  readonly iconOnly?: boolean;
}

/** One with no `label` stands beside its content. Another shows it if the clipboard is refused. */
export function CopyButton({ content, label, iconOnly }: Props): ReactNode {
  const text = useText(APP_TEXT);
  const [copied, setCopied] = useState<string>();
  const copy = (): void =>
    void navigator.clipboard.writeText(content).then(
      () => setCopied(content),
      () => notify((language) => APP_TEXT[language].notCopied, label === undefined ? undefined : content),
    );
  return (
    <Button
      icon={copied === content ? <Check /> : <Copy />}
      iconOnly={iconOnly}
      quiet={iconOnly}
      label={copied === content ? text.copied : (label ?? text.copy)}
      disabled={content === ''}
      onClick={copy}
    />
  );
}

import { Minus, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { useText } from '../../app/language';
import { Button } from '../../ui/Button';
import { TOOL_TEXT } from './text';

interface Props {
  readonly label: string;
  readonly picture?: ReactNode;
  readonly value: number;
  readonly most?: number;
  readonly onStep: (change: number) => unknown;
}

export function Stepper({ label, picture, value, most = Infinity, onStep }: Props): ReactNode {
  const text = useText(TOOL_TEXT);
  return (
    <div className="row stepper">
      {picture}
      <span className="grow">{label}</span>
      <Button
        iconOnly
        icon={<Minus />}
        label={text.less(label)}
        disabled={value <= 0}
        onClick={() => void onStep(-1)}
      />
      <output>{value}</output>
      <Button
        iconOnly
        icon={<Plus />}
        label={text.more(label)}
        disabled={value >= most}
        onClick={() => void onStep(1)}
      />
    </div>
  );
}

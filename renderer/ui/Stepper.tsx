import { Minus, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from './Button';
import { useText } from './language';
import { APP_TEXT } from './text';

interface Props {
  readonly label: string;
  readonly picture?: ReactNode;
  readonly value: number;
  readonly least?: number;
  readonly most?: number;
  readonly onStep: (change: number) => unknown;
}

export function Stepper({ label, picture, value, least = 0, most = Infinity, onStep }: Props): ReactNode {
  const text = useText(APP_TEXT);
  return (
    <div className="row stepper" data-repeats>
      {picture}
      <span className="grow">{label}</span>
      <Button
        iconOnly
        icon={<Minus />}
        label={text.less(label)}
        disabled={value <= least}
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

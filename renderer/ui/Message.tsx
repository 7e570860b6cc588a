import { CircleAlert, CircleCheck, Info, LoaderCircle, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import './ui.css';

const ICONS = {
  hint: <Info />,
  busy: <LoaderCircle className="spinning" />,
  good: <CircleCheck />,
  warning: <TriangleAlert />,
  problem: <CircleAlert />,
};

interface Props {
  readonly tone: keyof typeof ICONS;
  readonly children: ReactNode;
  readonly detail?: string;
  readonly action?: ReactNode;
}

export function Message({ tone, children, detail, action }: Props): ReactNode {
  return (
    <div className={`message ${tone}`} role={tone === 'problem' ? 'alert' : 'status'}>
      {ICONS[tone]}
      <div className="grow">
        {children}
        {detail && <p className="muted small">{detail}</p>}
      </div>
      {action}
    </div>
  );
}

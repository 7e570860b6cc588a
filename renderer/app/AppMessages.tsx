import { X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { FILE_TEXT } from '../../shared/protocol/text';
import { useHost } from '../host/host';
import { Button } from '../ui/Button';
import { useLanguage } from '../ui/language';
import { Message } from '../ui/Message';
import { dismissNotice, showFault, useFault, useNotice, type Fault } from '../ui/notices';
import { APP_TEXT } from '../ui/text';

export function FaultMessage({ fault, action }: { fault: Fault; action?: ReactNode }): ReactNode {
  const language = useLanguage();
  const text = APP_TEXT[language];
  const logPath = useHost((host) => host.view?.logPath);
  return (
    <Message tone="problem" detail={logPath && FILE_TEXT[language].logIsAt(logPath)} action={action}>
      {fault.refused ? text.refusals.failed : text.crashed}
      <p className="small">{fault.detail}</p>
    </Message>
  );
}

/** What concerns every screen: the link to the host, stored files, faults and refusals. */
export function AppMessages(): ReactNode {
  const language = useLanguage();
  const text = APP_TEXT[language];
  const { view, link } = useHost();
  const { notice } = useNotice();
  const { fault } = useFault();
  const [read, setRead] = useState<readonly string[]>([]);
  const closer = (close: () => void): ReactNode => (
    <Button iconOnly quiet icon={<X />} label={text.close} onClick={close} />
  );
  return (
    <div className="app-messages">
      {link === 'down' && <Message tone="problem">{text.linkDown}</Message>}
      {view?.troubles
        .filter(({ path }) => !read.includes(path))
        .map(({ code, path }) => (
          <Message key={path} tone="problem" action={closer(() => setRead([...read, path]))}>
            {text.troubles[code](path)}
          </Message>
        ))}
      {fault && <FaultMessage fault={fault} action={closer(() => showFault(null))} />}
      {notice && (
        <Message tone="warning" detail={notice.detail} action={closer(dismissNotice)}>
          {notice.say(language)}
        </Message>
      )}
    </div>
  );
}

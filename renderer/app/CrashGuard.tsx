import { Component, type ReactNode } from 'react';
import { messageOf } from '../../shared/result';
import { goToStart } from '../host/screens';
import { logError } from '../host/unexpected';
import { Button } from '../ui/Button';
import { useText } from '../ui/language';
import { APP_TEXT } from '../ui/text';
import { FaultMessage } from './AppMessages';

interface State {
  readonly failure: string | null;
}

function Crashed({ failure, onLeave }: { failure: string; onLeave: () => void }): ReactNode {
  const text = useText(APP_TEXT);
  return (
    <main className="crashed">
      <FaultMessage fault={{ detail: failure, refused: false }} />
      <div className="row">
        <Button primary label={text.reload} onClick={() => location.reload()} />
        <Button label={text.toStart} onClick={onLeave} />
      </div>
    </main>
  );
}

/** Shows what went wrong instead of an empty window. A reload may lead to the same screen, so it offers the start too. */
export class CrashGuard extends Component<{ children: ReactNode }, State> {
  override state: State = { failure: null };

  static getDerivedStateFromError(error: unknown): State {
    return { failure: messageOf(error) };
  }

  override componentDidCatch(error: unknown): void {
    logError(error);
  }

  override render(): ReactNode {
    const { failure } = this.state;
    const leave = (): void => {
      goToStart();
      this.setState({ failure: null });
    };
    return failure === null ? this.props.children : <Crashed failure={failure} onLeave={leave} />;
  }
}

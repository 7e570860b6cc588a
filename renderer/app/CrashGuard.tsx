import { Component, type ReactNode } from 'react';
import type { Language } from '../../shared/language';
import { messageOf } from '../../shared/result';
import { Button } from '../ui/Button';
import { Message } from '../ui/Message';
import { APP_TEXT } from './text';

interface State {
  readonly failure: string | null;
}

/** Shows what went wrong instead of an empty window. */
export class CrashGuard extends Component<{ language: Language; children: ReactNode }, State> {
  override state: State = { failure: null };

  static getDerivedStateFromError(error: unknown): State {
    return { failure: messageOf(error) };
  }

  override render(): ReactNode {
    const text = APP_TEXT[this.props.language];
    if (this.state.failure === null) return this.props.children;
    return (
      <div className="app-messages">
        <Message
          tone="problem"
          detail={this.state.failure}
          action={<Button label={text.reload} onClick={() => location.reload()} />}
        >
          {text.crashed}
        </Message>
      </div>
    );
  }
}

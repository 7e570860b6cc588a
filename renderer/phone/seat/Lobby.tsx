import { useState, type ReactNode } from 'react';
import { formatTally } from '../../../shared/language';
import type { ReplyOf } from '../../../shared/protocol/calls';
import { MOST_LIST_LETTERS } from '../../../shared/protocol/phones';
import { failure } from '../../../shared/result';
import { inLanguage } from '../../../shared/xwing/cards/card-set';
import { importProblemText } from '../../../shared/xwing/squads/text/imports';
import { query } from '../../host/host';
import { Button } from '../../ui/Button';
import { useLanguage } from '../../ui/language';
import { Message } from '../../ui/Message';
import { PlayerName } from '../../xwing/new-game/PlayerName';
import { Notice } from '../Notice';
import { SEAT_TEXT } from './text';

const NAME_KEY = 'holotable-player';

/** Before a game, a player may bring their own list. */
export function Lobby({ seat }: { seat: number }): ReactNode {
  const language = useLanguage();
  const text = SEAT_TEXT[language];
  const [player, setPlayer] = useState(() => localStorage.getItem(NAME_KEY) ?? '');
  const [list, setList] = useState('');
  const [reply, setReply] = useState<ReplyOf<'bring-squad'>>();
  const send = async (): Promise<void> => {
    localStorage.setItem(NAME_KEY, player);
    const isTooLong = list.length > MOST_LIST_LETTERS;
    setReply(
      isTooLong ? failure({ code: 'tooLarge' }) : await query({ name: 'bring-squad', list, player: player.trim() }),
    );
  };
  return (
    <Notice title={text.youAre(seat + 1)}>
      <p className="muted">{text.lobbyHint}</p>
      <PlayerName label={text.name} name={player} onName={setPlayer} />
      <textarea
        aria-label={text.list}
        placeholder={text.list}
        rows={4}
        value={list}
        onChange={({ target }) => {
          setList(target.value);
          setReply(undefined);
        }}
      />
      {reply?.ok === false && <Message tone="problem">{importProblemText(reply.problem, language)}</Message>}
      {reply?.ok && (
        <Message tone="good" detail={formatTally(reply.value.pilots.map((pilot) => inLanguage(pilot, language)))}>
          {text.listSent}
        </Message>
      )}
      <Button primary label={text.sendList} disabled={list.trim() === ''} onClick={() => void send()} />
    </Notice>
  );
}

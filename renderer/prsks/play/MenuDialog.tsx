import { useState, type ReactNode } from 'react';
import { LanguageSwitch } from '../../host/LanguageSwitch';
import { goToReplay } from '../../host/screens';
import { WATCHING_TEXT } from '../../host/text';
import { Button } from '../../ui/Button';
import { useShown } from '../board/context';
import { HouseRulesForm, isComplete } from '../home/HouseRulesForm';
import { HOME_TEXT } from '../home/text';
import { PlayDialog } from './PlayDialog';
import { PLAY_TEXT } from './text';
import { openDialog, playAndClose } from './ui-state';

export function MenuDialog({ id }: { id: string }): ReactNode {
  const { table, language } = useShown().names;
  const [text, games] = [PLAY_TEXT[language], WATCHING_TEXT[language]];
  const [house, setHouse] = useState(table.house);
  const over = table.result !== null;
  const changed = JSON.stringify(house) !== JSON.stringify(table.house);
  return (
    <PlayDialog title={HOME_TEXT[language].house}>
      <div className="menu-rules">
        <HouseRulesForm house={house} onChange={setHouse} />
      </div>
      <div className="row wrap">
        <Button label={games.watch} onClick={() => goToReplay(id)} />
        <Button label={games.spectator} onClick={() => openDialog({ name: 'spectator' })} />
        <Button label={text.endGame} disabled={over} onClick={() => playAndClose({ kind: 'end-game' })} />
        <span className="grow" />
        <Button
          primary
          label={text.apply}
          disabled={over || !changed || !isComplete(house)}
          onClick={() => playAndClose({ kind: 'change-house', house })}
        />
      </div>
      <div className="row">
        <p className="grow muted small">{text.keys}</p>
        <LanguageSwitch />
      </div>
    </PlayDialog>
  );
}

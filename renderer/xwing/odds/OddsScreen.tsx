import { House } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { EDITIONS } from '../../../shared/geometry/base';
import type { View } from '../../../shared/protocol/messages';
import { goToStart } from '../../app/session';
import { STAGE_TEXT } from '../../table/text';
import { Button } from '../../ui/Button';
import { Choice } from '../../ui/Choice';
import { useText } from '../../ui/language';
import { NEW_GAME_TEXT } from '../new-game/text';
import { Calculator } from './Calculator';
import { ODDS_TEXT } from './text';

export function OddsScreen({ view: { game } }: { view: View }): ReactNode {
  const { title } = useText(ODDS_TEXT);
  const { start: home } = useText(STAGE_TEXT);
  const { rules, ruleSets } = useText(NEW_GAME_TEXT);
  const [edition, setEdition] = useState(game?.edition ?? 'first');
  return (
    <div className="odds-screen">
      <header className="row">
        <Button iconOnly quiet icon={<House />} label={home} onClick={goToStart} />
        <h1>{title}</h1>
        <Choice
          label={rules}
          options={EDITIONS}
          value={edition}
          nameOf={(each) => ruleSets[each]}
          onChoose={setEdition}
        />
      </header>
      <Calculator edition={edition} />
    </div>
  );
}

import type { ReactNode } from 'react';
import { CARD_TERMS } from '../../../shared/xwing/card-terms';
import { problemTexts } from '../../../shared/xwing/squads/text/problems';
import { EDITION_TEXT } from '../../../shared/xwing/text';
import { useLanguage } from '../../ui/language';
import { SQUAD_TEXT } from '../squads/text';
import { PilotView, UpgradeView } from './CardView';
import type { Building } from './editing';
import { BUILDER_TEXT } from './text';

/** What the page is when it is printed: every card with its whole text. */
export function PrintSheet({ building: { cards, squad, verdict } }: { building: Building }): ReactNode {
  const language = useLanguage();
  const { points } = BUILDER_TEXT[language];
  const faction = CARD_TERMS[language].factions[squad.faction] ?? squad.faction;
  return (
    <article className="print-sheet">
      <h1>{squad.name || SQUAD_TEXT[language].unnamed}</h1>
      <p>{`${EDITION_TEXT[language][squad.edition]} · ${faction} · ${points}: ${verdict.points} / ${squad.limit}`}</p>
      <p className="notes">
        {[squad.description, ...problemTexts(verdict, cards, squad, language)].filter(Boolean).join('\n')}
      </p>
      {verdict.outfits.map(
        (outfit, place) =>
          outfit && (
            <section key={place}>
              <div>
                <PilotView {...outfit} edition={squad.edition} />
                <b>{`${points}: ${outfit.points}`}</b>
              </div>
              <div>
                {outfit.upgrades.map((upgrade, at) => (
                  <UpgradeView key={at} upgrade={upgrade} />
                ))}
              </div>
            </section>
          ),
      )}
    </article>
  );
}

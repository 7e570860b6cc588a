import { dequal } from 'dequal';
import { distance } from '../../../shared/geometry/point';
import { centroid } from '../../../shared/geometry/polygon';
import { minBy } from '../../../shared/numbers';
import { isWrecked } from '../../../shared/xwing/engine/abilities/stats';
import { meaning } from '../../../shared/xwing/engine/core/prompt';
import { damageOf, isFlying } from '../../../shared/xwing/engine/core/state';
import { answerIn } from '../../../shared/xwing/follow/line';
import { asItStands } from '../../../shared/xwing/follow/matching';
import { refereeOf } from '../../../shared/xwing/xwing-game';
import { Hands } from './hands';
import { isSeen, shipIn } from './script';

const healthOf = (ship) => ship.shields - damageOf(ship);

export class AssistedPair extends Hands {
  layOut(ready) {
    const choose = (intent, more) =>
      this.choose(meaning(this.game.prompt.options, intent).id, { anyway: true, ...more });
    choose({ kind: 'goFirst', seat: ready.initiative });
    for (const { outline } of ready.markers.slice(1))
      choose(
        { kind: 'place', piece: 'marker' },
        { pose: { ...centroid(outline), heading: 0, errorMm: 0, errorDeg: 0 } },
      );
    for (const { kind, outline, errorMm } of ready.obstacles)
      choose({ kind: 'place', piece: kind }, { obstacle: { outline, errorMm } });
    if (this.game.prompt.kind === 'obstacle') choose({ kind: 'pass' });
  }

  prepare(entry) {
    const { prompt } = answerIn(entry);
    if (!prompt.about?.some(({ term, card }) => term === 'docking' || card)) return;
    if (this.game.prompt.kind === 'edge')
      this.tap(this.script.find((each) => answerIn(each).prompt.kind === 'edge').command);
    const { kind, ship, about } = this.game.prompt;
    if (dequal([kind, ship, about], [prompt.kind, prompt.ship, prompt.about])) this.tap(entry.command);
  }

  /** Where several ships have got nowhere, Assist is still asking about them. */
  plan(round) {
    const { game } = this;
    const waiting = () =>
      game.state.ships.filter((ship) => isFlying(ship) && !ship.marks.includes('turn/activation')).length;
    while (
      game.prompt &&
      (game.state.round < round - 1 || (game.state.round < round && game.state.phase !== 'combat' && waiting() > 1))
    ) {
      this.tally.questions++;
      this.choose(game.prompt.likeliest);
    }
    super.plan();
  }

  /** They tell of damage and scenario actions. */
  tell(entry) {
    const [before, state] = [entry.before, entry.state].map(asItStands);
    const hidden = this.table.doubts.findIndex(({ kind, ship }) => kind === 'loss' && isFlying(shipIn(before, ship)));
    if (hidden !== -1) {
      this.tally.mended++;
      this.table.answer(hidden, 1);
    }
    for (const ship of state.ships.filter(
      ({ id }) => isFlying(shipIn(this.game.state, id)) && isFlying(shipIn(before, id)),
    )) {
      const [own, { id }] = [shipIn(this.game.state, ship.id), ship];
      const dies = ship.status === 'destroyed';
      // A tap on the ship that a wreck has fired at takes the wreck off.
      if (dies && own.status === 'destroyed') continue;
      const lost = dies
        ? own.shields + this.game.view().ships.find((each) => each.id === id).stats.hull - damageOf(own)
        : healthOf(shipIn(before, id)) - healthOf(ship);
      if (!isFlying(ship) && (!dies || this.happens('untappedKill'))) continue;
      if (lost > 0) this.correct({ tool: 'suffer', ship: id, critical: false, count: lost });
      for (let back = 0; back < -lost; back++) {
        const card = shipIn(this.game.state, id).damage.at(0);
        this.correct(
          card
            ? { tool: 'card', ship: id, serial: card.serial, to: 'discard' }
            : { tool: 'shields', ship: id, change: 1 },
        );
      }
    }
    state.markers.forEach(({ id, owner, carrier }, at) => {
      const was = before.markers[at];
      if (was.owner === owner && was.carrier === carrier) return;
      // One cache is like another.
      const isMeant = ({ ship, marker }) =>
        was.kind === 'cache'
          ? ship === (carrier ?? was.carrier) && (marker === null) === (carrier === null)
          : marker === id && shipIn(state, ship).seat === owner;
      const placeOf = ({ marker }) =>
        this.game.state.markers.find((each) => each.id === marker)?.outline[0] ?? was.outline[0];
      const deed = minBy(this.game.view().deeds.filter(isMeant), (each) => distance(placeOf(each), was.outline[0]));
      if (deed) this.correct({ tool: 'deed', ...deed });
    });
  }

  compare(truth) {
    // A wreck may still have a cache to drop.
    const hasWreck = truth.ships.some((ship) => isFlying(ship) && isWrecked(refereeOf(truth), ship));
    if (truth.result || !hasWreck) super.compare(truth);
  }

  settle(entry, { state }) {
    const { table } = this;
    const { before } = entry;
    this.tell({ before, state });
    const isDropping = state.markers.some(({ carrier }) => carrier !== null && !isFlying(shipIn(state, carrier)));
    if (!isSeen(entry)) {
      if (this.act(entry)) this.look();
    } else if (
      answerIn(entry).prompt.kind === 'maneuver' &&
      asItStands(state).round === before.round &&
      !state.result &&
      !isDropping
    )
      this.compare(state);
    // Lifting a ship off takes a while, and the others wait.
    if (table.notes?.unseen.some((id) => !table.bases[id])) this.look(8);
    if (state.markers === before.markers) return;
    table.markers = state.markers.flatMap(({ outline, carrier }) =>
      carrier ? [] : [{ ...centroid(outline), heading: 0, errorMm: 1, errorDeg: 1 }],
    );
    this.look(1);
  }

  finish(end) {
    const { game } = this;
    while (!game.state.result && game.state.round <= end.round) this.choose(game.prompt.likeliest);
    // A last round in which a ship only flew off the mat looks like the end of the one before.
    this.compare({ ...end, round: game.state.round });
  }
}

import { type ReactNode, useState } from 'react';
import { Panel } from '@/app/_golf/events/panels';
import { Button } from '@/app/_ui/Button';
import { type Choice, Select } from '@/app/_ui/fields';
import { distinctCards, hasCard } from '@/lib/golf/events/cards';
import { heldEntrants } from '@/lib/golf/events/counted';
import { hasRoom, withAdmitted, withChosenCard, withNamesake } from '@/lib/golf/events/decisions';
import { withoutEntrant } from '@/lib/golf/events/entrants';
import type { Card, GolfEvent } from '@/lib/golf/events/event';
import { describeCard } from '@/lib/golf/events/leaderboard';
import { type Entrant, entrantsOf, joinedWith } from '@/lib/golf/events/people';
import { entrantsLike } from '@/lib/golf/events/result';
import { isCareer } from '@/lib/golf/events/tour';
import styles from './event.module.css';
import type { OpenEvent } from './open-event';

type DecisionProps = OpenEvent & { entrant: Entrant };

const CardLine = ({ event, card }: { event: GolfEvent; card: Card }): ReactNode => (
  <div className={styles.heldCard}>
    {card.round ? 'Played on a screen' : 'Typed in'}: {describeCard(event, card)}
    <p className="muted">Hole by hole: {card.scores.map((score) => score ?? '–').join(', ')}</p>
  </div>
);

function WhichCard({ entrant, event, edit, remove, workspace }: DecisionProps): ReactNode {
  const { name, id } = entrant;
  const choose = (card: Card): void =>
    remove('Choose a card', (each) => withChosenCard(each, id, card), `${name} now has ${describeCard(event, card)}.`);
  return (
    <>
      <h3>{name} has more than one card. Which one counts?</h3>
      {[...distinctCards(entrant).entries()].map(([index, card]) => (
        <div key={index} className="row wrap" data-testid="held-card">
          <CardLine event={event} card={card} />
          <Button onClick={() => choose(card)}>Count this one</Button>
          {!isCareer(workspace.work) && hasRoom(event) && (
            <Button onClick={() => edit('Add a namesake', (each) => withNamesake(each, id, card))}>
              It is someone else’s
            </Button>
          )}
        </div>
      ))}
    </>
  );
}

function WhoIsIt({ entrant, event, edit, remove, workspace }: DecisionProps): ReactNode {
  const { name, id } = entrant;
  const [chosen, setChosen] = useState('');
  const alike = entrantsLike(entrantsOf(event), name);
  // It is most likely someone with such a name, who has no card yet.
  const doubt = (each: Entrant): number => 2 * Number(!alike.includes(each)) + Number(hasCard(each));
  const listed = entrantsOf(event)
    .filter(({ isUnlisted, isBot }) => !isUnlisted && !isBot)
    .sort((a, b) => doubt(a) - doubt(b))
    .map((each): Choice<string> => [each.id, each.name]);
  return (
    <>
      <h3>Who handed in as “{name}”?</h3>
      {[...distinctCards(entrant).entries()].map(([index, card]) => (
        <div key={index} className="row">
          <CardLine event={event} card={card} />
        </div>
      ))}
      <div className="row wrap">
        <div>
          <Select
            label={`The listed player who is ${name}`}
            hideLabel
            value={chosen}
            choices={[['', 'Choose a player…'], ...listed]}
            onChange={setChosen}
          />
        </div>
        <Button disabled={!chosen} onClick={() => edit('Join two players', (each) => joinedWith(each, id, chosen))}>
          It is this player
        </Button>
        {!isCareer(workspace.work) && (
          <Button onClick={() => edit('Add a player', (each) => withAdmitted(each, id))}>It is a new player</Button>
        )}
        <Button
          look="quiet"
          onClick={() => remove('Remove a round', (each) => withoutEntrant(each, id), `${name}’s round is removed.`)}
        >
          Remove the round
        </Button>
      </div>
    </>
  );
}

/** Lists the cards that do not count until the organizer has answered a question about them. */
export function Decisions(open: OpenEvent): ReactNode {
  const held = heldEntrants(open.event);
  const unlisted = held.filter(({ isUnlisted }) => isUnlisted).map(({ id }) => id);
  const addAll = unlisted.length > 1 && !isCareer(open.workspace.work) && (
    <Button onClick={() => open.edit('Add players', (event) => unlisted.reduce(withAdmitted, event))}>
      Add every unlisted name as a new player
    </Button>
  );
  return (
    held.length > 0 && (
      <Panel title="For you to decide" isWholeRow actions={addAll}>
        <p className="muted">These scores are kept, but do not count until you have decided.</p>
        {held.map((entrant) => (
          <div key={entrant.id} className={`stack ${styles.decision}`}>
            {entrant.isUnlisted ? <WhoIsIt entrant={entrant} {...open} /> : <WhichCard entrant={entrant} {...open} />}
          </div>
        ))}
      </Panel>
    )
  );
}

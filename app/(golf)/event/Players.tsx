import { UserPlus, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Panel, Panels } from '@/app/_golf/events/panels';
import { inputFromText, listedIn, type RosterInput } from '@/app/_shell/roster/input';
import { RosterField } from '@/app/_shell/roster/RosterField';
import { offerUndo } from '@/app/_store/undo-offers';
import { Button } from '@/app/_ui/Button';
import { choicesOf } from '@/app/_ui/choices';
import { NumberField, Select } from '@/app/_ui/fields';
import { notify } from '@/app/_ui/notices';
import { recall, remember } from '@/app/_ui/preferences';
import { inEnglish } from '@/lib/core/language/catalog';
import { LONGEST_NAME, MOST_NAMES } from '@/lib/core/roster/names';
import { count } from '@/lib/core/words';
import { hasHandicaps } from '@/lib/golf/events/counted';
import { withHandicap, withoutEntrant, withRoster } from '@/lib/golf/events/entrants';
import { type GolfEvent, handicapIn } from '@/lib/golf/events/event';
import { groupNameOf, groupsOf, MOST_IN_A_GROUP, regrouped } from '@/lib/golf/events/groups';
import { type Entrant, entrantsOf, entrantWith } from '@/lib/golf/events/people';
import { eventsIn, renamedThroughout } from '@/lib/golf/events/tour';
import { groupTitle } from '@/lib/golf/events/wording';
import { MOST_HANDICAP } from '@/lib/golf/rules/handicaps';
import { allowsHandicaps } from '@/lib/golf/rules/setup';
import styles from './event.module.css';
import { Handicaps } from './Handicaps';
import type { OpenEvent } from './open-event';

const GROUP_SIZES = choicesOf(Array.from({ length: MOST_IN_A_GROUP - 1 }, (_, index) => index + 2));

function Player({
  entrant,
  hasHandicap,
  event,
  edit,
  remove,
  workspace,
}: OpenEvent & { entrant: Entrant; hasHandicap: boolean }): ReactNode {
  const { name, id } = entrant;
  const rename = (field: HTMLInputElement): void => {
    if (field.value !== name)
      workspace.edit('Rename a player', (eventOrTour) => renamedThroughout(eventOrTour, entrant, field.value));
    field.value = name;
    const after = eventsIn(workspace.work).find(({ key }) => key === event.key);
    const joined = after && entrantWith(after, id);
    if (joined && joined.id !== id) offerUndo(workspace, `${name} and ${joined.name} are now one player.`);
  };
  return (
    <li className="row">
      <input
        aria-label={`Name of ${name}`}
        defaultValue={name}
        maxLength={LONGEST_NAME}
        onBlur={({ target }) => rename(target)}
        onKeyDown={({ key, currentTarget }) => key === 'Enter' && currentTarget.blur()}
      />
      {hasHandicap && (
        <div className={styles.handicap}>
          <NumberField
            label={`Handicap of ${name}`}
            hideLabel
            min={0}
            max={MOST_HANDICAP}
            value={handicapIn(event, entrant)}
            onChange={(strokes) => edit('Change a handicap', (each) => withHandicap(each, id, strokes))}
          />
        </div>
      )}
      <Button
        icon={X}
        label={`Remove ${name}`}
        onClick={() => remove('Remove a player', (each) => withoutEntrant(each, id), `${name} is removed.`)}
      />
    </li>
  );
}

function sectionsOf(event: GolfEvent): { title: string; entrants: readonly Entrant[] }[] {
  const others = entrantsOf(event).filter((entrant) => !groupNameOf(entrant) && !entrant.isBot);
  return [
    ...groupsOf(event).map((group) => ({ title: groupTitle(inEnglish, group), entrants: group.entrants })),
    ...(others.length > 0 ? [{ title: 'In no group', entrants: others }] : []),
  ];
}

/** An opened list and its corrections outlast a look at another screen. Only typed text outlasts a reload. */
const inputs = new Map<string, RosterInput>();

export function Players(open: OpenEvent): ReactNode {
  const { event, edit } = open;
  const inputKey = `roster:${event.key}`;
  const [input, setInput] = useState(() => inputs.get(inputKey) ?? inputFromText(recall(inputKey) ?? ''));
  const changeInput = (changed: RosterInput): void => {
    setInput(changed);
    inputs.set(inputKey, changed);
    remember(inputKey, changed.text || null);
  };
  const [wantsHandicaps, setWantsHandicaps] = useState(false);
  const showsHandicaps = wantsHandicaps || hasHandicaps(event);
  const listed = listedIn(input);
  const regroup = (size: number): void => edit('Change the groups', (each) => regrouped(each, size));
  const add = (): void => {
    const added = entrantsOf(withRoster(event, listed)).length - entrantsOf(event).length;
    edit('Add players', (each) => withRoster(each, listed));
    changeInput(inputFromText(''));
    if (added < listed.length)
      notify(
        `${count(added, 'player')} added. The others ${entrantsOf(event).length + added < MOST_NAMES ? 'were on the list already' : `pass the limit of ${MOST_NAMES}`}.`,
      );
  };
  return (
    <Panels>
      <Panel title="Add players">
        <p className="muted">
          For groups, sheets with names, and scores from paper. A late name joins a group without moving anyone. The
          names stay in this browser.
        </p>
        <RosterField input={input} onChange={changeInput} hasGroups>
          <Button look="primary" icon={UserPlus} disabled={listed.length === 0} onClick={add}>
            Add {listed.length > 0 ? count(listed.length, 'player') : 'players'}
          </Button>
        </RosterField>
      </Panel>
      {entrantsOf(event).length > 0 && (
        <Panel title={count(entrantsOf(event).length, 'player')} isWide>
          {entrantsOf(event).some(({ group }) => !group) && (
            <div className="row wrap" style={{ alignItems: 'end' }}>
              <div style={{ width: 230 }}>
                <Select label="Most in a group" value={event.groupSize} choices={GROUP_SIZES} onChange={regroup} />
              </div>
              {regrouped(event) !== event && (
                <Button onClick={() => regroup(event.groupSize)}>Deal out the groups again</Button>
              )}
            </div>
          )}
          {allowsHandicaps(event.competition) && !event.isPlaytest && (
            <Handicaps {...open} areShown={showsHandicaps} onShow={setWantsHandicaps} />
          )}
          <div className={styles.groups}>
            {sectionsOf(event).map(({ title, entrants }) => (
              <section key={title} className="stack" style={{ gap: 4 }}>
                <h3>{title}</h3>
                <ul className="stack" style={{ gap: 4 }}>
                  {entrants.map((entrant) => (
                    <Player
                      key={`${entrant.id} ${entrant.name}`}
                      entrant={entrant}
                      hasHandicap={showsHandicaps}
                      {...open}
                    />
                  ))}
                </ul>
              </section>
            ))}
          </div>
          <p className="muted">
            Did someone hand in under a nickname? Change it to their name on the list, and the two become one.
          </p>
        </Panel>
      )}
    </Panels>
  );
}

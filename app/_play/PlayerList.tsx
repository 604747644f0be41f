import { Bot, UserPlus, X } from 'lucide-react';
import type { ClipboardEvent, ReactNode } from 'react';
import type { PlayHistory } from '@/app/_store/play-history';
import { Button } from '@/app/_ui/Button';
import { type Binder, bindFields, TextField } from '@/app/_ui/fields';
import { notify } from '@/app/_ui/notices';
import { Section } from '@/app/_ui/ScreenLayout';
import { namesIn } from '@/lib/core/roster/read';
import { freeName } from '@/lib/core/words';
import { KnownPeople } from './KnownPeople';
import { isOwnName } from './people';
import styles from './play.module.css';
import { SeatDot } from './SeatDot';

interface Named {
  readonly name: string;
}

/** Returns a name such as "Player 3", counting up from the seat's number until it finds one that nobody has. */
export function numberedName(word: string, seat: number, players: readonly Named[]): string {
  const name = `${word} ${seat + 1}`;
  return players.some((player) => player.name.trim() === name) ? numberedName(word, seat + 1, players) : name;
}

/** Gives a name to those whose field was left empty, and tells namesakes apart. */
export function withNames<T extends Named>(players: readonly T[]): T[] {
  const named: T[] = [];
  for (const [seat, player] of players.entries()) {
    const wanted = player.name.trim() || numberedName('Player', seat, [...players, ...named]);
    const taken = named.map(({ name }) => name);
    named.push({ ...player, name: freeName(wanted, taken) });
  }
  return named;
}

interface PlayerListProps<T> {
  players: readonly T[];
  history: PlayHistory;
  least: number;
  most: number;
  newPlayer: (name: string, isBot: boolean) => T;
  headingOf?: (seat: number) => string | null;
  onChange: (players: readonly T[]) => void;
  /** Gives the sport's own fields for a player. The numbers count from 1. */
  children: (player: T, number: number, field: Binder<T>) => ReactNode;
}

export function PlayerList<T extends Named>(props: PlayerListProps<T>): ReactNode {
  const { players, history, least, most, newPlayer, headingOf, onChange, children } = props;
  const add = (isBot: boolean) => (): void =>
    onChange([...players, newPlayer(numberedName(isBot ? 'Bot' : 'Player', players.length, players), isBot)]);
  /** Someone who has played before takes the first seat that has no name yet. */
  const seatKnown = (name: string): void => {
    const free = players.findIndex((player) => !isOwnName(player.name));
    onChange(free < 0 ? [...players, newPlayer(name, false)] : players.with(free, { ...players[free], name }));
  };
  /** A pasted list fills this seat and adds more. */
  const paste =
    (seat: number) =>
    (event: ClipboardEvent): void => {
      const text = event.clipboardData.getData('text/plain');
      const names = /[\n\t;,]/.test(text.trim()) ? namesIn(text) : [];
      if (names.length < 2) return;
      event.preventDefault();
      const [first, ...others] = names.slice(0, most - players.length + 1);
      onChange(
        players.toSpliced(seat, 1, { ...players[seat], name: first }, ...others.map((name) => newPlayer(name, false))),
      );
      if (others.length + 1 < names.length)
        notify(`A game takes ${most} players, so the rest of the list is left out.`);
    };
  const isFull = players.length >= most;
  return (
    <Section title="Players">
      {[...players.entries()].map(([seat, player]) => {
        const field = bindFields(player, (changed) => onChange(players.with(seat, changed)));
        const heading = headingOf?.(seat);
        return (
          <div key={seat} className="stack">
            {heading && <span className="muted">{heading}</span>}
            <div className="row">
              <SeatDot seat={seat} />
              <div className={`row wrap grow ${styles.seat}`}>
                <TextField
                  label={`Name of player ${seat + 1}`}
                  hideLabel
                  {...field('name')}
                  onPaste={paste(seat)}
                  onFocus={({ target }) => isOwnName(player.name) || target.select()}
                />
                {children(player, seat + 1, field)}
              </div>
              <Button
                icon={X}
                label={`Remove player ${seat + 1}`}
                disabled={players.length <= least}
                onClick={() => onChange(players.toSpliced(seat, 1))}
              />
            </div>
          </div>
        );
      })}
      <div className="row wrap">
        <Button icon={UserPlus} disabled={isFull} onClick={add(false)}>
          Add a player
        </Button>
        <Button icon={Bot} disabled={isFull} onClick={add(true)}>
          Add a bot
        </Button>
        {!isFull && <KnownPeople history={history} seated={players.map(({ name }) => name)} onAdd={seatKnown} />}
      </div>
    </Section>
  );
}

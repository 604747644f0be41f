/** The three ways in stand side by side, on equal terms. */
import { useRouter } from 'next/navigation';
import type { ReactNode } from 'react';
import { libraryCommands } from '@/app/_files/library-commands';
import { MODE_LOOKS, type Mode, packPath, pathTo } from '@/app/_shell/routes';
import { LESSON_IDS, SCHOOL_ID } from '@/app/_store/bundled';
import { CommandButton, LinkButton } from '@/app/_ui/Button';
import { useShortcuts } from '@/app/_ui/commands';
import styles from './home.module.css';

function Way({ mode, words, children }: { mode: Mode; words: string; children: ReactNode }): ReactNode {
  const { label, icon: Icon } = MODE_LOOKS[mode];
  return (
    <li>
      <h2>
        <Icon size={22} aria-hidden /> {label}
      </h2>
      <p>{words}</p>
      <div className="row wrap">{children}</div>
    </li>
  );
}

export interface GameUnderWay {
  readonly id: string;
  readonly words: string;
}

/** `lesson` is the index of the first lesson that has not been finished here, or of the last one. */
export function Ways({ underWay, lesson }: { underWay?: GameUnderWay; lesson: number }): ReactNode {
  const commands = libraryCommands(useRouter());
  useShortcuts(commands);
  const learn = 'The Golf school teaches children from 7, and anyone who is new to the game.';
  return (
    <ul className={styles.ways} aria-label="Ways to begin">
      <Way mode="play" words={underWay?.words ?? learn}>
        <LinkButton look="primary" href={pathTo('play', underWay?.id ?? LESSON_IDS[lesson])}>
          {underWay ? 'Go on with the game' : `Play lesson ${lesson + 1}`}
        </LinkButton>
        <LinkButton href="#course">Choose a course</LinkButton>
      </Way>
      <Way mode="print" words="A lesson is one page for up to four players. You need three dice and a pencil.">
        <LinkButton look="primary" href={pathTo('print', LESSON_IDS[0])}>
          Print lesson 1
        </LinkButton>
        <LinkButton href={packPath(SCHOOL_ID)}>Print all lessons</LinkButton>
      </Way>
      <Way mode="edit" words="Paint a golf course or draw a darts board, and see what the dice make of it.">
        {commands.map((command, index) => (
          <CommandButton
            key={command.id}
            command={command}
            icon={undefined}
            withText
            look={index === 0 ? 'primary' : 'plain'}
          />
        ))}
      </Way>
    </ul>
  );
}

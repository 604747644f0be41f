import { Ellipsis, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button, CommandButton } from '@/app/_ui/Button';
import { PAPER_CHOICES } from '@/app/_ui/choices';
import { type Choice, Select, TextField } from '@/app/_ui/fields';
import { Menu } from '@/app/_ui/Menu';
import { Section } from '@/app/_ui/ScreenLayout';
import { count } from '@/lib/core/words';
import { type PageFrame, sheetTitle } from '@/lib/golf/course/course';
import { framesOf, renamePage } from '@/lib/golf/edit/frames';
import { isTooSmall } from '@/lib/golf/print/sheet-sizes';
import { HexSize } from '../../HexSize';
import { whatIsOnPage } from '../../page-words';
import { useHexSizes } from '../../use-hex-sizes';
import { useCourse, useEditor, useEditorState, useSheet } from '../context';
import { addPageCommands, fitCommand, joinCommand, pageCommands } from './commands';
import { sheetCommands } from './sheet-commands';

function SheetChoice(): ReactNode {
  const editor = useEditor();
  const choices = useCourse().sheets.map(
    (sheet, index): Choice<number> => [index, `${sheetTitle(sheet, index)} · ${count(sheet.holes.length, 'hole')}`],
  );
  return (
    <div className="row">
      <div className="grow">
        <Select
          label="Sheet"
          hideLabel
          value={useEditorState('sheetIndex')}
          choices={choices}
          onChange={(index) => editor.showSheet(index)}
        />
      </div>
      <CommandButton command={joinCommand(editor)} withText />
    </div>
  );
}

/** These fields show while the Pages tool is in hand. */
function PageFields({ frame, pageIndex }: { frame: PageFrame; pageIndex: number }): ReactNode {
  const editor = useEditor();
  const [turn, size, remove] = pageCommands(editor);
  const rename = (name: string): void =>
    editor.editSheet('Rename a page', (sheet) => renamePage(sheet, pageIndex, name), `page name ${pageIndex}`);
  return (
    <>
      <div className="row">
        <div className="grow">
          <TextField
            label={`Name of page ${pageIndex + 1}`}
            hideLabel
            placeholder={`Name of page ${pageIndex + 1}`}
            value={frame.name}
            onChange={rename}
          />
        </div>
        <Select
          label="Paper"
          hideLabel
          value={useEditorState('paper')}
          choices={PAPER_CHOICES}
          onChange={(paper) => editor.choosePaper(paper)}
        />
        <CommandButton command={remove} />
      </div>
      <div className="row wrap">
        <CommandButton command={turn} withText />
        <CommandButton command={size} withText />
      </div>
      <p className="muted">{whatIsOnPage(useCourse(), useEditorState('sheetIndex'), pageIndex)}</p>
    </>
  );
}

function PageButtons({ pages, pageIndex }: { pages: readonly PageFrame[]; pageIndex: number | null }): ReactNode {
  const editor = useEditor();
  const choose = (index: number): void => {
    editor.takeTool('pages');
    editor.set({ pageIndex: index });
  };
  return [...pages.keys()].map((index) => (
    <Button
      key={index}
      look={index === pageIndex ? 'primary' : 'plain'}
      aria-label={`Work on page ${index + 1}`}
      onClick={() => choose(index)}
    >
      {index + 1}
    </Button>
  ));
}

export function PagesPanel(): ReactNode {
  const editor = useEditor();
  const [course, sheet, paper] = [useCourse(), useSheet(), useEditorState('paper')];
  const sizes = useHexSizes(course, useEditorState('sheetIndex'), paper);
  const { pages } = sheet;
  const pageIndex = Math.min(useEditorState('pageIndex'), framesOf(sheet).length - 1);
  const isFraming = useEditorState('tool') === 'pages';
  const actions = (
    <>
      <Menu sections={[addPageCommands(editor)]}>
        <Button icon={Plus}>Add a page</Button>
      </Menu>
      <Menu sections={[[fitCommand(editor)], sheetCommands(editor)]}>
        <Button icon={Ellipsis} look="quiet" aria-label="More for this sheet" />
      </Menu>
    </>
  );
  return (
    <Section title="Pages" actions={actions}>
      {course.sheets.length > 1 && <SheetChoice />}
      {pages && (
        <div className="row wrap">
          <PageButtons pages={pages} pageIndex={isFraming ? pageIndex : null} />
        </div>
      )}
      {isFraming && <PageFields frame={framesOf(sheet)[pageIndex]} pageIndex={pageIndex} />}
      {(!pages || isFraming) && <HexSize size={framesOf(sheet)[pageIndex]} hexMm={sizes?.[pageIndex]} paper={paper} />}
      {(isFraming || sizes?.some(isTooSmall)) && <CommandButton command={fitCommand(editor)} withText />}
    </Section>
  );
}

import type { ReactNode } from 'react';
import { FirstHint } from '@/app/_editor/FirstHint';
import { AboutFields, BrandFields } from '@/app/_shell/AboutFields';
import { useWork } from '@/app/_store/use-work';
import { choicesOf } from '@/app/_ui/choices';
import { Findings } from '@/app/_ui/Findings';
import { Segments } from '@/app/_ui/fields';
import { MaybeStale } from '@/app/_ui/figures';
import { Section } from '@/app/_ui/ScreenLayout';
import type { Shape } from '@/lib/core/drawing/shapes';
import type { BoardFinding } from '@/lib/darts/board/layout-findings';
import type { DartsApi } from '../analysis.worker';
import { BoardReport } from './BoardReport';
import { useEditor, useEditorState, useLaidOutBoard } from './context';
import { RingsPanel } from './RingsPanel';
import { ShapesPanel } from './ShapesPanel';
import { PANELS } from './state';
import { type BoardAnalysis, useBoardAnalysis } from './use-board-analysis';

interface ProblemsProps {
  found: BoardAnalysis<ReturnType<DartsApi['problemsOf']>> | null;
  isBesideReport: boolean;
}

/** The report has the faults of the layout among its own findings. */
function Problems({ found, isBesideReport }: ProblemsProps): ReactNode {
  const editor = useEditor();
  const { blocking = [], faults = [] } = found?.value ?? {};
  const problems: BoardFinding[] = [
    ...blocking.map((each) => ({ ...each, serious: true, areas: [] })),
    ...(isBesideReport ? [] : faults),
  ];
  if (isBesideReport && problems.length === 0) return null;
  return (
    <Section title="Problems">
      <MaybeStale isStale={found?.isStale ?? true}>
        {found && (
          <Findings
            items={problems}
            none="None in its layout. The Report tells how it plays."
            onPick={(finding) => !found.isStale && editor.set({ finding })}
          />
        )}
      </MaybeStale>
    </Section>
  );
}

export function SidePanel({ onOverlay }: { onOverlay: (shapes: readonly Shape[]) => void }): ReactNode {
  const editor = useEditor();
  const { workspace } = editor;
  const panel = useEditorState('panel');
  const [board, { current }] = [useWork(workspace), useLaidOutBoard()];
  const found = useBoardAnalysis(editor.layoutWorker, board, [], current && ((api) => api.problemsOf(board)));
  const problems = <Problems found={found} isBesideReport={panel === 'report'} />;
  return (
    <>
      <Segments
        label="Panel"
        hideLabel
        value={panel}
        choices={choicesOf(PANELS)}
        onChange={(next) => editor.set({ panel: next, finding: null })}
      />
      {panel === 'rings' && (
        <>
          <FirstHint name="board">
            <li>
              <strong>Click</strong> an area to type its score.
            </li>
            <li>
              <strong>Drag</strong> a line to resize a ring, or a sector to turn it.
            </li>
            <li>
              <strong>Drag the die</strong> to see what it would score.
            </li>
            <li>
              <strong>Draw</strong> stars and other shapes with the tools.
            </li>
          </FirstHint>
          <RingsPanel workspace={workspace} />
        </>
      )}
      {panel === 'report' && <BoardReport onOverlay={onOverlay} />}
      {panel === 'about' && (
        <>
          <AboutFields workspace={workspace} />
          <BrandFields workspace={workspace} usualFont="classic" />
        </>
      )}
      {panel === 'shapes' ? <ShapesPanel problems={problems} /> : problems}
    </>
  );
}

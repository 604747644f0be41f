import { Fragment, type ReactNode } from 'react';
import { type MarkdownBlock, parseMarkdown, type Span } from '@/lib/core/markdown';
import styles from './about.module.css';

const INDENT_PX = 16;

function spanOf({ text, isBold, isItalic }: Span): ReactNode {
  const slanted = isItalic ? <em>{text}</em> : text;
  return isBold ? <strong>{slanted}</strong> : slanted;
}

/** Text has no identity but its place. */
const inOrder = (nodes: readonly ReactNode[]): ReactNode =>
  [...nodes.entries()].map(([place, node]) => <Fragment key={place}>{node}</Fragment>);

function blockOf({ level, depth, marker, isTight, lines }: MarkdownBlock): ReactNode {
  const words = inOrder(lines.flatMap((spans, index) => [index > 0 && <br key="break" />, ...spans.map(spanOf)]));
  const heading = level > 0 && { role: 'heading', 'aria-level': level };
  return (
    <p {...heading} data-tight={isTight} style={{ paddingLeft: Math.max(0, depth - (marker ? 1 : 0)) * INDENT_PX }}>
      {marker && <span>{marker}</span>}
      <span className="grow">{words}</span>
    </p>
  );
}

/** Shows a designer's notes, as they are printed. */
export default function Notes({ text }: { text: string }): ReactNode {
  return <div className={styles.notes}>{inOrder(parseMarkdown(text).map(blockOf))}</div>;
}

import { type ReactNode, useState } from 'react';
import { loadCanvasFonts, paintShapes } from '@/app/_stage/paint-canvas';
import { download } from '@/app/_store/files';
import { Button } from '@/app/_ui/Button';
import { type Choice, Select } from '@/app/_ui/fields';
import { Section } from '@/app/_ui/WorkScreen';
import { titleOf } from '@/lib/core/file/about';
import { fileNameFor } from '@/lib/core/file/file-name';
import type { Design } from '@/lib/design/design';
import { atPixelSize, imageOf, svgOf } from '@/lib/design/print/image';
import type { PrintOptions } from '@/lib/design/print/options';
import { sheetTitle } from '@/lib/golf/course/course';

export function ImageExport({ design, options }: { design: Design; options: PrintOptions }): ReactNode {
  const [chosen, setChosen] = useState(0);
  const sheets =
    design.kind === 'course'
      ? design.sheets.map((sheet, index): Choice<number> => [index, sheetTitle(sheet, index)])
      : [];
  const sheetIndex = chosen < sheets.length ? chosen : 0;
  const look = { ...options, sheetIndex };
  const nameFor = (ending: string): string =>
    fileNameFor(`${titleOf(design)} ${sheets.length > 1 ? sheetIndex + 1 : ''}`, ending);
  const savePng = async (): Promise<void> => {
    await loadCanvasFonts();
    const { width, height, shapes } = atPixelSize(imageOf(design, look));
    const canvas = Object.assign(document.createElement('canvas'), { width, height });
    paintShapes(canvas.getContext('2d') as CanvasRenderingContext2D, shapes);
    canvas.toBlob((blob) => blob && download(blob, nameFor('png'), 'image/png'));
  };
  return (
    <Section title="A picture for the web or a tabletop">
      <div className="row">
        {sheets.length > 1 && (
          <Select label="Sheet" hideLabel value={sheetIndex} choices={sheets} onChange={setChosen} />
        )}
        <Button onClick={() => download(svgOf(design, look), nameFor('svg'), 'image/svg+xml')}>Save SVG</Button>
        <Button onClick={savePng}>Save PNG</Button>
      </div>
    </Section>
  );
}

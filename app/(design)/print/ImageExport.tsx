import { type ReactNode, useState } from 'react';
import { saveTabletopKit } from '@/app/_golf/print/tabletop-kit';
import { showWarnings, typesetImage } from '@/app/_print/typeset-image';
import { toPng } from '@/app/_stage/to-png';
import { download } from '@/app/_store/files';
import { fetchFont } from '@/app/_ui/fetch-font';
import { type Choice, Select, Toggle } from '@/app/_ui/fields';
import { JobButton } from '@/app/_ui/JobButton';
import { FONT_FACES } from '@/lib/core/drawing/faces';
import { toSvg } from '@/lib/core/drawing/svg';
import { titleOf } from '@/lib/core/file/about';
import { fileNameFor } from '@/lib/core/file/file-name';
import { atPixelSize, imageOf } from '@/lib/core/print/image';
import type { Design } from '@/lib/design/design';
import type { PrintOptions } from '@/lib/design/print/options';
import { sheetTitle } from '@/lib/golf/course/course';
import { paletteOf } from '@/lib/golf/drawing/themes';
import { tabletopMap, tabletopSettings, tabletopSize } from '@/lib/golf/print/tabletop';

interface ImageExportProps {
  design: Design;
  options: PrintOptions;
  addedFonts: readonly Uint8Array[];
}

export function ImageExport({ design, options, addedFonts }: ImageExportProps): ReactNode {
  const [chosen, setChosen] = useState(0);
  const [isTabletop, setTabletop] = useState(false);
  const [hasGrid, setGrid] = useState(true);
  const [hasMargins, setMargins] = useState(true);
  const course = design.kind === 'course' ? design : null;
  const sheets = (course?.sheets ?? []).map((sheet, index): Choice<number> => [index, sheetTitle(sheet, index)]);
  const sheetIndex = chosen < sheets.length ? chosen : 0;
  const look = { ...options, sheetIndex, hasGrid, hasMargins };
  const tabletop = isTabletop ? course : null;
  const nameFor = (ending: string): string =>
    fileNameFor(`${titleOf(design)} ${sheets.length > 1 ? sheetIndex + 1 : ''}`, ending);
  const savePng = async (): Promise<void> => {
    const picture = tabletop ? tabletopMap(tabletop, look) : atPixelSize(imageOf(design, look));
    const image = await typesetImage(picture, design, addedFonts);
    download(await toPng(image.picture), nameFor('png'), 'image/png');
    showWarnings(image.warnings);
  };
  const saveSvg = async (): Promise<void> => {
    const font = course && paletteOf(course).titleFont;
    const fonts = font ? { [font]: await fetchFont(FONT_FACES[font].file).catch(() => undefined) } : {};
    const picture = tabletop ? tabletopMap(tabletop, look) : imageOf(design, look);
    const image = await typesetImage(picture, design, addedFonts);
    download(
      toSvg(image.picture, { title: titleOf(design), unit: tabletop ? 'px' : 'mm', fonts }),
      nameFor('svg'),
      'image/svg+xml',
    );
    showWarnings(image.warnings);
  };
  return (
    <details>
      <summary>A picture for the web or a tabletop</summary>
      <div className="stack">
        {course && (
          <div>
            <Toggle label="Grid" value={hasGrid} onChange={setGrid} />
            <Toggle label="Line up with Foundry and Roll20" value={isTabletop} onChange={setTabletop} />
            {isTabletop && <Toggle label="Margins with coordinates" value={hasMargins} onChange={setMargins} />}
          </div>
        )}
        <div className="row">
          {sheets.length > 1 && (
            <Select label="Sheet" hideLabel value={sheetIndex} choices={sheets} onChange={setChosen} />
          )}
          <JobButton run={saveSvg}>Save SVG</JobButton>
          <JobButton run={savePng}>Save PNG</JobButton>
        </div>
        {tabletop && (
          <>
            {Object.entries(tabletopSettings(tabletopSize(tabletop.sheets[sheetIndex], hasMargins))).map(
              ([name, text]) => (
                <p key={name} className="muted">
                  <strong>{name}:</strong> {text}
                </p>
              ),
            )}
            <JobButton run={() => saveTabletopKit(tabletop, look, addedFonts)}>
              Save maps, balls and card as a zip
            </JobButton>
          </>
        )}
      </div>
    </details>
  );
}

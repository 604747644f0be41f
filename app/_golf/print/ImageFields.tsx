import { type ReactNode, useState } from 'react';
import { SaveButton } from '@/app/_print/SaveButton';
import { SaveImageButtons } from '@/app/_print/SaveImageButtons';
import type { ImageFieldsProps } from '@/app/_shell/sport-screens';
import { type Choice, Select, Toggle } from '@/app/_ui/fields';
import { titleOf } from '@/lib/core/file/about';
import { fileNameFor } from '@/lib/core/file/file-name';
import { inEnglish } from '@/lib/core/language/catalog';
import { type Course, sheetTitle } from '@/lib/golf/course/course';
import { pagesOf } from '@/lib/golf/course/pages';
import { pageTitle } from '@/lib/golf/course/titles';
import { type ImageOptions, sheetOf } from '@/lib/golf/print/map-image';
import { tabletopSettings, tabletopSize } from '@/lib/golf/print/tabletop';
import type { ImageApi } from './image.worker';

const spawn = (): Worker => new Worker(new URL('./image.worker.ts', import.meta.url), { type: 'module' });

interface MapChoice extends Pick<ImageOptions, 'sheetIndex' | 'pageIndex'> {
  readonly title: string;
  /** This tells the map's file from the others. */
  readonly suffix: string;
}

/** Lists each sheet, and after it each of its pages. */
const mapsOf = (course: Course): MapChoice[] =>
  course.sheets.flatMap((land, sheetIndex) => {
    const suffix = course.sheets.length > 1 ? `${sheetIndex + 1}` : '';
    const pages = (land.pages ? pagesOf(land) : []).map((sheet, pageIndex) => ({
      sheetIndex,
      pageIndex,
      title: pageTitle(inEnglish, course, { sheet, sheetIndex, pageIndex }),
      suffix: `${suffix} page ${pageIndex + 1}`.trim(),
    }));
    return [
      { sheetIndex, title: suffix || !land.pages ? sheetTitle(land, sheetIndex) : 'The whole course', suffix },
      ...pages,
    ];
  });

export function CourseImageFields({ design: course, options, addedFonts }: ImageFieldsProps<Course>): ReactNode {
  const [chosen, setChosen] = useState(0);
  const [isTabletop, setTabletop] = useState(false);
  const [hasGrid, setGrid] = useState(true);
  const [hasMargins, setMargins] = useState(true);
  const maps = mapsOf(course);
  const index = chosen < maps.length ? chosen : 0;
  const { title: _title, suffix, ...place } = maps[index];
  const look = { ...options, ...place, hasGrid, hasMargins };
  const choices = maps.map(({ title }, each): Choice<number> => [each, title]);
  return (
    <>
      <div>
        <Toggle label="Grid" value={hasGrid} onChange={setGrid} />
        <Toggle label="Line up with Foundry and Roll20" value={isTabletop} onChange={setTabletop} />
        {isTabletop && <Toggle label="Margins with coordinates" value={hasMargins} onChange={setMargins} />}
      </div>
      <div className="row">
        {maps.length > 1 && <Select label="Map" hideLabel value={index} choices={choices} onChange={setChosen} />}
        <SaveImageButtons<ImageApi>
          title={`${titleOf(course)} ${suffix}`}
          spawn={spawn}
          make={(api, format) => api.map(course, look, isTabletop, { format, addedFonts })}
        />
      </div>
      {isTabletop && (
        <>
          {Object.entries(tabletopSettings(tabletopSize(sheetOf(course, look), hasMargins))).map(([name, text]) => (
            <p key={name} className="muted">
              <strong>{name}:</strong> {text}
            </p>
          ))}
          <SaveButton<ImageApi>
            fileName={fileNameFor(`${titleOf(course)} tabletop`, 'zip')}
            spawn={spawn}
            make={(api, onProgress) => api.tabletopKit(course, look, addedFonts, onProgress)}
          >
            Save maps, balls and card as a zip
          </SaveButton>
        </>
      )}
    </>
  );
}

import type { Importer } from '@/app/_shell/sport-screens';
import { newId } from '@/app/_store/ids';
import { showDialog } from '@/app/_ui/notices';
import { NotOpenedDialog } from '@/app/_ui/ProblemsDialog';
import { IMPORT_FILE_BYTES } from '@/lib/core/file/limits';
import { parseClip } from '@/lib/golf/edit/clipboard';
import { MAP_TOO_LARGE } from '@/lib/golf/import/limits';
import { ImportDialog } from './ImportDialog';

export const MAP_IMPORTER: Importer = {
  importFile: (file, openNewDesign) =>
    showDialog(
      file.size > IMPORT_FILE_BYTES ? (
        <NotOpenedDialog name={file.name} problems={[{ path: '', message: MAP_TOO_LARGE }]} />
      ) : (
        // Each file gets a dialog of its own, though every export is named map.osm.
        <ImportDialog key={newId()} file={file} onOpen={openNewDesign} />
      ),
    ),
  adviceOnPaste: (text) =>
    parseClip(text) ? 'That is a part of a map. Open a course in the editor, and paste it there.' : null,
};

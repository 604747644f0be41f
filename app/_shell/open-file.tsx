import { type Design, parseDesign } from '@/lib/design/design';
import { LIMITS, tooLarge } from '@/lib/file/limits';
import { type Result, refuse } from '@/lib/file/problem';
import { pickFile } from '../_store/files';
import { addDesign } from '../_store/workspaces';
import { closeDialog } from '../_ui/notices';
import { showProblems } from '../_ui/ProblemsDialog';
import { type Mode, pathTo, type Router } from './places';

/** Opens a design as a new entry of the library, so that it can never replace other work. */
export function openDesign(router: Router, design: Design, mode: Mode = 'edit'): void {
  closeDialog();
  router.push(pathTo(mode, addDesign(design).id));
}

export function openResult(router: Router, name: string, read: Result<Design>): void {
  if (!read.ok) {
    showProblems(`${name} could not be opened`, read.problems, 'Your other work is unchanged.');
    return;
  }
  openDesign(router, read.value);
  if (read.warnings.length > 0) showProblems(`${name} opened with warnings`, read.warnings);
}

export async function openFile(router: Router, file: File): Promise<void> {
  if (file.size > LIMITS.fileBytes) return openResult(router, file.name, refuse(tooLarge()));
  const bytes = await file.arrayBuffer().catch(() => null);
  openResult(
    router,
    file.name,
    bytes ? parseDesign(new Uint8Array(bytes)) : refuse('The file cannot be read. Is it a folder?'),
  );
}

export async function pickAndOpen(router: Router): Promise<void> {
  const file = await pickFile();
  if (file) await openFile(router, file);
}

import { Command } from 'commander';
import type { Problem } from '../../core/file/problem';
import { problemsOf } from '../../work/work';
import { EXIT, listProblems } from './failure';
import { nameOf, readDesign } from './files';
import { printJson, printLines } from './output';

interface FileReport {
  readonly file: string;
  readonly readable: boolean;
  /** These say why the file is unreadable, or else are its design problems. */
  readonly problems: readonly Problem[];
  readonly warnings: readonly Problem[];
}

async function checkFile(file: string): Promise<FileReport> {
  const result = await readDesign(file);
  if (!result.ok) return { file, readable: false, problems: result.problems, warnings: [] };
  return { file, readable: true, problems: await problemsOf(result.value), warnings: result.warnings };
}

function printReport({ readable, problems, warnings, ...report }: FileReport): void {
  const file = nameOf(report.file);
  if (warnings.length > 0) console.error(listProblems(`warning: ${file}`, warnings));
  if (!readable) console.error(listProblems(file, problems));
  else
    printLines(problems.length > 0 ? problems.map(({ message }) => `${file}: ${message}`) : [`${file}: no problems`]);
}

export const check = new Command('check')
  .description('validate courses and boards, and list their problems')
  .argument('<files...>')
  .option('--json', 'print the result as JSON')
  .action(async (files: string[], { json }: { json?: boolean }) => {
    const reports: FileReport[] = [];
    for (const file of files) reports.push(await checkFile(file));
    if (json) printJson({ files: reports });
    else reports.forEach(printReport);
    if (reports.some(({ readable }) => !readable)) process.exitCode = EXIT.badInput;
    else if (reports.some(({ problems }) => problems.length > 0)) process.exitCode = EXIT.designProblems;
  });

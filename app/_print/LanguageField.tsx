import { Download, FolderOpen } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { download, pickFile } from '@/app/_store/files';
import { Button } from '@/app/_ui/Button';
import { type Choice, Select } from '@/app/_ui/fields';
import { showDialog } from '@/app/_ui/notices';
import { NotOpenedDialog, ProblemsDialog } from '@/app/_ui/ProblemsDialog';
import { readTextFile } from '@/app/_ui/read-text-file';
import type { Language } from '@/lib/core/language/catalog';
import { LANGUAGE_CODES, LANGUAGE_NAMES, type LanguageCode } from '@/lib/core/language/codes';

type LanguageChoice = LanguageCode | Language;

const loadLanguageFiles = (): Promise<typeof import('@/lib/core/language/file')> => import('@/lib/core/language/file');

async function savePhrases(chosen: LanguageChoice): Promise<void> {
  const [{ writeLanguage }, { languageOf }] = await Promise.all([
    loadLanguageFiles(),
    import('@/lib/core/language/built-in'),
  ]);
  const language = languageOf(chosen);
  download(writeLanguage(language), `${language.tag}.language.json`, 'application/json');
}

/** Returns null if the user cancels, or has been told what is wrong. */
async function openLanguage(): Promise<Language | null> {
  const file = await pickFile({ extensions: ['.json', '.txt'] });
  if (!file) return null;
  const { LANGUAGE_FILE_BYTES, parseLanguage } = await loadLanguageFiles();
  const read = await readTextFile(file, parseLanguage, LANGUAGE_FILE_BYTES);
  if (!read.ok) showDialog(<NotOpenedDialog name={file.name} problems={read.problems} />);
  else if (read.warnings.length > 0)
    showDialog(<ProblemsDialog title={`${file.name} was opened, with remarks`} problems={read.warnings} />);
  return read.ok ? read.value : null;
}

export function LanguageField({
  value,
  onChange,
}: {
  value: LanguageChoice;
  onChange: (language: LanguageChoice) => void;
}): ReactNode {
  const isOwn = typeof value !== 'string';
  // It stays on offer while a built-in language is tried.
  const [own, setOwn] = useState(isOwn ? value : null);
  const [wantsOwn, setWantsOwn] = useState(isOwn);
  const choices: Choice<LanguageCode | 'own'>[] = [
    ...LANGUAGE_CODES.map((code): Choice<LanguageCode> => [code, LANGUAGE_NAMES[code]]),
    ['own', own ? `From your file (${own.tag})` : 'Another language…'],
  ];
  const choose = (choice: LanguageCode | 'own'): void => {
    setWantsOwn(choice === 'own');
    onChange(choice === 'own' ? (own ?? value) : choice);
  };
  const open = async (): Promise<void> => {
    const language = await openLanguage();
    if (!language) return;
    setOwn(language);
    onChange(language);
  };
  return (
    <>
      <Select
        label="Language of the print"
        choices={choices}
        value={isOwn || wantsOwn ? 'own' : value}
        onChange={choose}
      />
      {wantsOwn && (
        <>
          <p className="muted">
            Save the phrases, translate them in a text editor, set "language" at the top, and open the file here.
          </p>
          <div className="pair">
            <Button icon={Download} onClick={() => savePhrases(value)}>
              Save phrases
            </Button>
            <Button icon={FolderOpen} onClick={open}>
              Open phrases
            </Button>
          </div>
        </>
      )}
    </>
  );
}

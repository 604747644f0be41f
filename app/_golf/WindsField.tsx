import { type ReactNode, useState } from 'react';
import { TextField } from '@/app/_ui/fields';

interface WindsFieldProps {
  value: string;
  placeholder: string;
  onChange: (winds: string) => void;
}

/** One word gives the same winds everywhere, so neither a phone's capital nor its trailing space may creep in. */
export function WindsField({ value, placeholder, onChange }: WindsFieldProps): ReactNode {
  const [typed, setTyped] = useState(value);
  const type = (text: string): void => {
    setTyped(text);
    onChange(text.trim());
  };
  return (
    <TextField
      label="Winds: type any word to fill them in"
      placeholder={placeholder}
      isVerbatim
      value={typed}
      onChange={type}
    />
  );
}

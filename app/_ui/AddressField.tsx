import { type ReactNode, useState } from 'react';
import { parseAddress } from '@/lib/core/web-address';
import { TextField } from './fields';

/** Passes on only whole addresses, while the user types through broken ones. */
export function AddressField({ value, onChange }: { value: string; onChange: (address: string) => void }): ReactNode {
  const [typed, setTyped] = useState(value);
  const read = parseAddress(typed);
  const type = (text: string): void => {
    setTyped(text);
    const address = parseAddress(text);
    onChange(address.ok ? address.value : '');
  };
  return (
    <>
      <TextField
        label="Public address of Hexlinks"
        placeholder="golf.example.org"
        isVerbatim
        longest={1000}
        value={typed}
        onChange={type}
      />
      {!read.ok && (
        <p className="warning" role="status">
          {read.problems[0].message}
        </p>
      )}
    </>
  );
}

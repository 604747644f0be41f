import { useEffect, useState } from 'react';
import { type Ask, askOnce } from './analysis-worker';

/** The question must be stable between renders. The answer is undefined until it has come. */
export function useAnswer<T>(ask: Ask<T>): T | undefined {
  const [answered, setAnswered] = useState<{ ask: unknown; answer: T }>();
  useEffect(() => askOnce(ask, (answer) => setAnswered({ ask, answer })), [ask]);
  return answered?.ask === ask ? answered.answer : undefined;
}

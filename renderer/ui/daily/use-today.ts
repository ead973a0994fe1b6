import { useEffect, useState } from 'preact/hooks';
import { today } from '../../play/daily';

/** One timer set for midnight would miss sleep, a new time zone and a clock that is set. */
const CHECK_MS = 1000;

/** Today's day. The component is redrawn when it changes. */
export function useToday(): string {
  const [day, setDay] = useState(today);
  useEffect(() => {
    const timer = setInterval(() => setDay(today()), CHECK_MS);
    return () => clearInterval(timer);
  }, []);
  return day;
}

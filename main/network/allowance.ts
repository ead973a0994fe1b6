/** Takes an amount from an allowance that refills steadily and starts full. Answers false if there was not enough. */
export type Allowance = (amount: number) => boolean;

export function createAllowance(aSecond: number, burstSeconds: number): Allowance {
  const most = aSecond * burstSeconds;
  let left = most;
  let last = performance.now();
  return (amount) => {
    const now = performance.now();
    left = Math.min(most, left + ((now - last) / 1000) * aSecond);
    last = now;
    if (amount > left) return false;
    left -= amount;
    return true;
  };
}

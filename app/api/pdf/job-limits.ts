/** One job may use up this much. */
export interface JobLimits {
  readonly seconds: number;
  readonly megabytes: number;
}

/** A larger setting, or `Infinity`, counts as this, which no job reaches. */
const LARGEST_SETTING = 1_000_000;

/** A faulty setting counts as not set. */
const amountIn = (setting: string | undefined, usual: number): number =>
  Number(setting) > 0 ? Math.min(Number(setting), LARGEST_SETTING) : usual;

export const JOB_LIMITS: JobLimits = {
  seconds: amountIn(process.env.HEXLINKS_PRINT_SECONDS, 60),
  megabytes: amountIn(process.env.HEXLINKS_PRINT_MB, 1024),
};

import { InvalidArgumentError } from "commander";

export function wholeNumber(minimum: number): (typed: string) => number {
  return (typed) => {
    if (/^\d+$/.test(typed) && Number(typed) >= minimum) return Number(typed);
    throw new InvalidArgumentError(`It must be a whole number, ${minimum} or more.`);
  };
}

export function seconds(typed: string): number {
  if (/^\d*\.?\d+$/.test(typed) && Number(typed) > 0) return Number(typed);
  throw new InvalidArgumentError("It must be a number of seconds above 0, such as 1800.");
}

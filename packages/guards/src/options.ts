/** How a program reads its options. Lists of names are separated by white space. */
export interface OptionSyntax {
  /** Options that take a value, attached or as the next argument. */
  valued?: string;
  /** Short options whose value is optional and must be attached, as in `-uno`. */
  attached?: string;
  /** Any start of a long option stands for it, except for the whole names listed here. */
  abbreviated?: { except: string };
  /** Options end at the first operand, as for a wrapper or before a subcommand. */
  leading?: boolean;
}

interface Option {
  name: string;
  value?: string;
}

/** Splits a list of names at white space. */
export function words(list = ""): string[] {
  return list.match(/\S+/g) ?? [];
}

/** A program's arguments, sorted into options and operands. Unknown options take no value. */
export class Arguments {
  readonly options: Option[] = [];
  /** Those after `--` included. */
  readonly operands: string[] = [];
  /** The operands after `--`, if there is one. */
  readonly afterDashes?: string[];
  private readonly valued: string[];

  constructor(
    args: readonly string[],
    private readonly syntax: OptionSyntax = {},
  ) {
    this.valued = words(syntax.valued);
    for (let index = 0; index < args.length; index++) {
      const arg = args[index] ?? "";
      if (arg === "--") {
        this.afterDashes = args.slice(index + 1);
        this.operands = this.operands.concat(this.afterDashes);
        break;
      }
      if (arg.length > 1 && arg.startsWith("-")) {
        index += this.readOption(arg, args[index + 1]);
      } else if (syntax.leading) {
        this.operands = args.slice(index);
        break;
      } else {
        this.operands.push(arg);
      }
    }
  }

  /** Whether one of these spellings of an option is given, and not undone by a later `--no-…`. */
  has(names: string): boolean {
    const wanted = words(names);
    const opposites = wanted.filter((name) => name.startsWith("--")).map(opposite);
    const last = this.options.findLast(
      (option) => this.isOneOf(option.name, wanted) || opposites.includes(option.name),
    );
    return last !== undefined && !opposites.includes(last.name);
  }

  values(names: string): string[] {
    const wanted = words(names);
    return this.options.flatMap(({ name, value }) =>
      value !== undefined && this.isOneOf(name, wanted) ? [value] : [],
    );
  }

  value(names: string): string | undefined {
    return this.values(names).at(-1);
  }

  /** Returns how many further arguments the option used up. */
  private readOption(arg: string, next: string | undefined): 0 | 1 {
    if (!arg.startsWith("--") && !this.valued.includes(arg)) return this.readBundle(arg, next);
    const equals = arg.indexOf("=");
    if (equals !== -1) {
      this.options.push({ name: arg.slice(0, equals), value: arg.slice(equals + 1) });
      return 0;
    }
    const takesValue = this.isOneOf(arg, this.valued);
    this.options.push({ name: arg, value: takesValue ? next : undefined });
    return takesValue ? 1 : 0;
  }

  private readBundle(arg: string, next: string | undefined): 0 | 1 {
    const attached = words(this.syntax.attached);
    for (let index = 1; index < arg.length; index++) {
      const name = `-${arg[index]}`;
      const takesValue = this.valued.includes(name);
      if (takesValue || attached.includes(name)) {
        const rest = arg.slice(index + 1);
        const usesNext = takesValue && rest === "";
        this.options.push({ name, value: usesNext ? next : rest });
        return usesNext ? 1 : 0;
      }
      this.options.push({ name });
    }
    return 0;
  }

  private isOneOf(given: string, names: string[]): boolean {
    if (names.includes(given)) return true;
    const { abbreviated } = this.syntax;
    if (!abbreviated || !given.startsWith("--")) return false;
    return (
      names.some((name) => name.startsWith(given)) && !words(abbreviated.except).includes(given)
    );
  }
}

function opposite(name: string): string {
  return name.startsWith("--no-") ? `--${name.slice(5)}` : `--no-${name.slice(2)}`;
}

/** Builds a lookup from a table whose keys each list several names. */
export function byName<Value>(table: Record<string, Value>): Map<string, Value> {
  const lookup = new Map<string, Value>();
  for (const [names, value] of Object.entries(table)) {
    for (const name of words(names)) lookup.set(name, value);
  }
  return lookup;
}

const SETS = new Map<string, Set<string>>();

/** `names` is a list from the source, so each is split only once. */
export function isOneOf(word: string | undefined, names: string): boolean {
  const set = SETS.get(names) ?? new Set(words(names));
  SETS.set(names, set);
  return word !== undefined && set.has(word);
}

import type { Repository } from "./repository.ts";

interface Bounds<Value> {
  /** The most that is kept. The oldest answers go first. */
  limit: number;
  /** Default: each counts as one. */
  weigh?: (value: Value) => number;
}

type Recall<Value> = (
  repository: Repository,
  key: string,
  ask: () => Promise<Value>,
) => Promise<Value>;

interface Memory<Value> {
  answers: Map<string, Promise<Value>>;
  /** Of the answers that have come, in that order. */
  weights: Map<string, number>;
  total: number;
}

/** A name such as `HEAD` can come to mean something else. */
const OBJECT_IDS = /^[0-9a-f]{40,64}(?: [0-9a-f]{40,64})*$/;

const allMemories: WeakMap<Repository, unknown>[] = [];

/** For when objects have been removed. */
export function forgetAnswers(repository: Repository): void {
  for (const memories of allMemories) memories.delete(repository);
}

/**
 * Starting git costs more than most of its answers, and what it says of an object never changes.
 * The key is the objects' ids. Answers are shared, so nobody may alter one; a failure is not kept.
 */
export function remembered<Value>({ limit, weigh = () => 1 }: Bounds<Value>): Recall<Value> {
  const memories = new WeakMap<Repository, Memory<Value>>();
  allMemories.push(memories);

  function keep(memory: Memory<Value>, key: string, weight: number): void {
    memory.weights.set(key, weight);
    memory.total += weight;
    for (const [oldest, its] of memory.weights) {
      if (memory.total <= limit) return;
      memory.answers.delete(oldest);
      memory.weights.delete(oldest);
      memory.total -= its;
    }
  }

  return (repository, key, ask) => {
    if (!OBJECT_IDS.test(key)) return ask();
    const memory = memories.get(repository) ?? { answers: new Map(), weights: new Map(), total: 0 };
    memories.set(repository, memory);
    const known: Promise<Value> | undefined = memory.answers.get(key);
    if (known) return known;
    const answer = ask();
    memory.answers.set(key, answer);
    answer.then(
      (value) => keep(memory, key, weigh(value)),
      () => memory.answers.delete(key),
    );
    return answer;
  };
}

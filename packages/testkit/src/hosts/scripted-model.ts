import http from "node:http";
import { json } from "node:stream/consumers";
import type { Script, Turn } from "./script.ts";

/** One request for the model's next turn. */
export interface ModelRequest {
  /** What was said before the model's first turn. */
  opening: string;
  /** What was said since its last. */
  news: string;
}

export interface ServerEvent {
  name?: string;
  data: object | string;
}

/** A model API, as far as one host uses it. */
export interface ModelApi {
  /** `undefined` for a side request, such as one for a title, which uses up no turn. */
  read(body: unknown): ModelRequest | undefined;
  /** `id` is new for every reply. A list is streamed; an object is sent as JSON. */
  write(turn: Turn, id: string, body: unknown): ServerEvent[] | object;
}

const MAIN = "main";

/** Plays a script to a host, and keeps what the host said. */
export class ScriptedModel {
  readonly heardBy: Record<string, string[]> = { [MAIN]: [] };
  readonly #turns: Record<string, Turn[]>;
  readonly #api: ModelApi;
  readonly #server = http.createServer((request, response) => {
    this.#answer(request, response).catch((error: unknown) => {
      this.#failure ??= error;
      response.writeHead(400).end();
    });
  });
  #failure: unknown;

  constructor(script: Script, api: ModelApi) {
    this.#turns = { ...script.threads, [MAIN]: script.turns };
    this.#api = api;
  }

  get heard(): string[] {
    return this.heardBy[MAIN] ?? [];
  }

  listen(socket: string): Promise<void> {
    return new Promise((resolve) => this.#server.listen(socket, resolve));
  }

  /** Throws what a turn's `before` threw, so that an assertion in it fails the test. */
  close(): void {
    this.#server.close();
    this.#server.closeAllConnections();
    if (this.#failure) throw this.#failure;
  }

  async #answer(request: http.IncomingMessage, response: http.ServerResponse): Promise<void> {
    if (request.method !== "POST") return void response.writeHead(404).end();
    const body = await json(request);
    const turn = this.#nextTurn(this.#api.read(body));
    await turn.before?.();
    if (turn.httpError) return void response.writeHead(turn.httpError).end();

    const reply = this.#api.write(turn, crypto.randomUUID().slice(0, 8), body);
    const isStream = Array.isArray(reply);
    response.writeHead(200, {
      "content-type": isStream ? "text/event-stream" : "application/json",
    });
    response.end(isStream ? reply.map(formatEvent).join("") : JSON.stringify(reply));
  }

  #nextTurn(request: ModelRequest | undefined): Turn {
    if (!request) return { text: "{}" };
    const markers = Object.keys(this.#turns).filter((name) => name !== MAIN);
    const thread = markers.find((marker) => request.opening.includes(marker)) ?? MAIN;
    const heard = [...(this.heardBy[thread] ?? []), request.news];
    this.heardBy[thread] = heard;
    return this.#turns[thread]?.[heard.length - 1] ?? { text: "Done." };
  }
}

function formatEvent({ name, data }: ServerEvent): string {
  const text = typeof data === "string" ? data : JSON.stringify(data);
  return `${name ? `event: ${name}\n` : ""}data: ${text}\n\n`;
}

/** An event that carries its name in its data too. */
export function typedEvent(type: string, data: object = {}): ServerEvent {
  return { name: type, data: { type, ...data } };
}

/** Splits a conversation at the model's own messages. */
export function splitConversation<Message>(
  messages: Message[],
  isModel: (message: Message) => boolean,
): ModelRequest {
  const first = messages.findIndex(isModel);
  return {
    opening: allText(first === -1 ? messages : messages.slice(0, first)),
    news: allText(messages.slice(messages.findLastIndex(isModel) + 1)),
  };
}

/** Every string in a value, which spares us each API's many kinds of content. */
function allText(value: unknown): string {
  if (typeof value === "string") return value;
  if (typeof value !== "object" || value === null) return "";
  return Object.values(value).map(allText).filter(Boolean).join("\n");
}

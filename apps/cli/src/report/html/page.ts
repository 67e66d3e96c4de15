import type { Tone } from "../gate-view.ts";
import type { Banner, NextStep } from "../record-view.ts";
import { MARKS } from "../style.ts";
import { type Content, html, type Markup, styleElement } from "./markup.ts";
import css from "./report.css?raw";

/** One file that needs no network and runs no script, and tells the browser to allow neither. */
export function page(view: Banner & { next?: NextStep }, body: Content): string {
  const { verdict, tone, headline, facts, next } = view;
  return html`<!doctype html>
    <html lang="en">
    <head>
    <meta charset="utf-8">
    <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <title>${verdict} · agent-hooks</title>
    ${styleElement(css)}
    </head>
    <body>
    <main>
    <header class="${tone}">
      <p class="product">agent-hooks</p>
      <h1><span class="verdict">${MARKS[tone]} ${verdict}</span> <span class="headline">${headline}</span></h1>
      <p class="facts">${facts}</p>
      ${next && nextStep(next)}
    </header>
    ${body}
    <footer>A green verdict says that the checks passed, not that the task was done.</footer>
    </main>
    </body>
    </html>
  `.source;
}

export function badge(tone: Tone, label: string): Markup {
  return html`<span class="badge ${tone}">${label}</span>`;
}

export function command(line: string): Markup {
  return html`<code class="command">${line}</code>`;
}

export function nextStep({ advice, command: line }: NextStep): Markup {
  return html`<p class="next"><b>Next:</b> ${advice} ${command(line)}</p>`;
}

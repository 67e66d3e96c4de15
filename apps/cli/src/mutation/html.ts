import type { MutationReport } from "@agent-hooks/mutation";
import viewer from "../../node_modules/mutation-testing-elements/dist/mutation-test-elements.js?raw";

/** The standard viewer with the report in it, as one page that asks for nothing else. */
export function renderMutationPage(report: MutationReport): string {
  // No `<` may remain, or source code could close the element that holds it.
  const data = JSON.stringify(report).replaceAll("<", "\\u003c");
  const title = report.config.partial ? "agent-hooks (partial results)" : "agent-hooks";
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; img-src data:">
<title>Mutation testing: ${title}</title>
<!-- The viewer is mutation-testing-elements, by the Stryker team, under the Apache License 2.0. -->
<script>${viewer.replaceAll("</script", "<\\/script")}</script>
</head>
<body>
<mutation-test-report-app title-postfix="${title}"></mutation-test-report-app>
<script id="report" type="application/json">${data}</script>
<script>
const app = document.querySelector("mutation-test-report-app");
app.addEventListener("theme-changed", () => { document.body.style.background = app.themeBackgroundColor; });
app.report = JSON.parse(document.getElementById("report").textContent);
</script>
</body>
</html>
`;
}

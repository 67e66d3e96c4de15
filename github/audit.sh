#!/usr/bin/env bash
# The GitHub Action's one step. action.yml describes its inputs.
set -euo pipefail

give_up() {
  echo "::error title=agent-hooks::$1"
  echo "verdict=unverified" >>"$GITHUB_OUTPUT"
  exit 4
}

commit_of() {
  git rev-parse --quiet --verify --end-of-options "$1^{commit}"
}

# A branch is looked for on the remote first, since a checkout's own copy of it may be HEAD itself.
find_commit() {
  commit_of "refs/remotes/origin/$1" || commit_of "$1" ||
    { git fetch --quiet --no-tags --end-of-options origin "$1" && commit_of FETCH_HEAD; }
}

if [[ -n "${INPUT_COMMAND:-}" ]]; then
  read -ra agent_hooks <<<"$INPUT_COMMAND"
else
  agent_hooks=(node "$GITHUB_ACTION_PATH/apps/cli/dist/bin/agent-hooks.cjs")
fi

# The event's base commit can be older than the one that GitHub merged into, so the branch comes first.
target="${INPUT_BASE:-${GITHUB_BASE_REF:-${EVENT_BASE:-}}}"
if [[ "$target" =~ ^0*$ ]]; then
  give_up "This event has no base to audit against. Set the 'base' input."
fi

fetch_advice="Give actions/checkout 'fetch-depth: 0'."
if [[ "$(git rev-parse --is-shallow-repository)" == true ]]; then
  git fetch --quiet --no-tags --unshallow origin "$(git rev-parse HEAD)" ||
    give_up "The checkout is shallow, and its history could not be fetched. $fetch_advice"
fi
target_commit="$(find_commit "$target")" || give_up "The base could not be found. Check its name. $fetch_advice"
base="$(git merge-base HEAD "$target_commit")" || give_up "HEAD and the base have no commit in common."

reports="$(mktemp -d "$RUNNER_TEMP/agent-hooks-XXXXXX")"
status=0
# The gates run the pull request's code, which has no business with this step's outputs.
env -u GITHUB_OUTPUT -u GITHUB_STEP_SUMMARY -u GITHUB_ENV -u GITHUB_PATH \
  "${agent_hooks[@]}" audit --base "$base" --summary="${INPUT_SUMMARY:-}" --json \
  >"$reports/record.json" || status=$?
[[ -s "$reports/record.json" ]] || give_up "The audit did not run. The log above says why."

case "$status" in
  0) verdict=verified ;;
  1) verdict=failed ;;
  3) verdict=review ;;
  *) verdict=unverified ;;
esac
{
  echo "verdict=$verdict"
  echo "reports=$reports"
} >>"$GITHUB_OUTPUT"

"${agent_hooks[@]}" report
"${agent_hooks[@]}" report --format github
"${agent_hooks[@]}" report --format html >"$reports/report.html"
"${agent_hooks[@]}" report --format sarif >"$reports/report.sarif"
"${agent_hooks[@]}" report --format markdown | tee "$reports/report.md" >>"$GITHUB_STEP_SUMMARY"

if [[ "$verdict" == review && "${INPUT_ALLOW_REVIEW:-}" == true ]]; then exit 0; fi
exit "$status"

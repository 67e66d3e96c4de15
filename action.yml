name: agent-hooks audit
description: Re-run a pull request's quality gates against its merge base, and fail unless it is verified
branding:
  icon: check-circle
  color: green

inputs:
  base:
    description: The branch or commit whose merge base with HEAD is the baseline. By default, the pull request's target.
    default: ""
  summary:
    description: The text whose claims are checked.
    default: ${{ github.event.pull_request.body }}
  allow-review:
    description: Set to true to let a `review` pass, where approving the pull request is that review.
    default: "false"
  working-directory:
    description: The checkout to audit.
    default: .
  command:
    description: How to start agent-hooks. By default, the copy that comes with this action, which the pull request cannot change.
    default: ""

outputs:
  verdict:
    description: verified, failed, review or unverified.
    value: ${{ steps.audit.outputs.verdict }}
  reports:
    description: A folder with record.json, report.md, report.html and report.sarif.
    value: ${{ steps.audit.outputs.reports }}

runs:
  using: composite
  steps:
    - name: Build agent-hooks
      if: inputs.command == ''
      shell: bash
      run: cd "$GITHUB_ACTION_PATH" && npm run build

    # Inputs reach the script through its environment, so their text is never read as code.
    - name: Audit
      id: audit
      shell: bash
      working-directory: ${{ inputs.working-directory }}
      env:
        INPUT_BASE: ${{ inputs.base }}
        INPUT_SUMMARY: ${{ inputs.summary }}
        INPUT_ALLOW_REVIEW: ${{ inputs.allow-review }}
        INPUT_COMMAND: ${{ inputs.command }}
        EVENT_BASE: ${{ github.event.pull_request.base.sha || github.event.merge_group.base_sha || github.event.before }}
      run: bash "$GITHUB_ACTION_PATH/github/audit.sh"

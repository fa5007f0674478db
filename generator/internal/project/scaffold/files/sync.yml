# Follows azure-rest-api-specs with one pull request, which is a draft while the gate fails.
# The repository's settings must allow GitHub Actions to create pull requests.
name: azmend sync

on:
  schedule:
    - cron: "23 3 * * *"
  workflow_dispatch:

permissions:
  contents: write
  pull-requests: write

concurrency: <<.Name>>

env:
  CONFIG: <<printf "%q" .Config>>
  BRANCH: <<.Name>>
  FAIL_ON: destructive

jobs:
  sync:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    defaults:
      run:
        shell: bash
        working-directory: <<printf "%q" .Module>>
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-go@v6
        with:
          go-version-file: <<printf "%q" .GoMod>>
          cache-dependency-path: <<printf "%q" .GoSum>>

      - name: Build azmend
        run: go build -o "$RUNNER_TEMP/azmend" github.com/azmend/azmend/cmd/azmend

      # Status 1 means that everything is written and the gate fails. Any other leaves the files as they were.
      - name: Sync
        id: sync
        run: |
          status=0
          "$RUNNER_TEMP/azmend" sync --config "$CONFIG"<<if .Upgrade>> --upgrade<<end>> --fail-on "$FAIL_ON" --format markdown \
            > "$RUNNER_TEMP/body.md" || status=$?
          if [ "$status" -gt 1 ]; then exit "$status"; fi
          cat "$RUNNER_TEMP/body.md" >> "$GITHUB_STEP_SUMMARY"
          "$RUNNER_TEMP/azmend" report --config "$CONFIG" --format html > "$RUNNER_TEMP/report.html"
          git add --all
          if ! git diff --cached --quiet; then echo changed=true >> "$GITHUB_OUTPUT"; fi
          echo "status=$status" >> "$GITHUB_OUTPUT"

      - uses: actions/upload-artifact@v7
        with:
          name: azmend-report
          path: ${{ runner.temp }}/report.html

      # A pull request that GITHUB_TOKEN makes does not start CI by itself, so the checks run here.
      - name: Test
        id: test
        if: steps.sync.outputs.changed
        continue-on-error: true
        run: go test ./...

      - name: Open, update or close the pull request
        env:
          GH_TOKEN: ${{ github.token }}
          CHANGED: ${{ steps.sync.outputs.changed }}
          STATUS: ${{ steps.sync.outputs.status }}
          TESTS: ${{ steps.test.outcome }}
        run: |
          bot='41898282+github-actions[bot]@users.noreply.github.com'
          gh auth setup-git
          open=$(gh pr list --head "$BRANCH" --json number,isCrossRepository \
            --jq 'map(select(.isCrossRepository | not))[0].number // empty')
          if [ -n "$open" ]; then
            git fetch --quiet --depth 1 origin "$BRANCH"
            if [ "$(git log -1 --format=%ce FETCH_HEAD)" != "$bot" ]; then
              echo "::warning::Pull request $open has somebody's own commits, so it is left as it is."
              exit 0
            fi
          fi
          if [ -z "$CHANGED" ]; then
            if [ -n "$open" ]; then gh pr close "$open" --delete-branch --comment 'Nothing changes for the selection any more.'; fi
            exit 0
          fi

          draft=()
          if [ "$STATUS" != 0 ] || [ "$TESTS" != success ]; then draft=(--draft); fi
          printf '\n---\nTests: %s. [The run](%s) has the whole report as an artifact.\n' \
            "$TESTS" "$GITHUB_SERVER_URL/$GITHUB_REPOSITORY/actions/runs/$GITHUB_RUN_ID" >> "$RUNNER_TEMP/body.md"
          git -c user.name='github-actions[bot]' -c user.email="$bot" commit --quiet --message 'Sync the Azure specs'
          git push --quiet --force origin "HEAD:refs/heads/$BRANCH"
          if [ -z "$open" ]; then
            gh pr create --base "$GITHUB_REF_NAME" --head "$BRANCH" --title 'Sync the Azure specs' \
              --body-file "$RUNNER_TEMP/body.md" "${draft[@]}"
          else
            gh pr edit "$open" --body-file "$RUNNER_TEMP/body.md"
            gh pr ready "$open" "${draft[@]/--draft/--undo}"
          fi
          if [ "${#draft[@]}" -gt 0 ]; then
            echo '::error::The gate fails, so the pull request is a draft.'
            exit 1
          fi

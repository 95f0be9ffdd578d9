# Turns an issue from the "Add a paper" form into a pull request. Editing the issue tries again.
#
# In Settings > Actions > General, allow GitHub Actions to create pull requests.
name: Add a paper

on:
  issues:
    types: [opened, edited]

permissions: {}

concurrency: add-paper-${{ github.event.issue.number }}

defaults:
  run:
    shell: bash

jobs:
  # The event's author_association would let in all of an organisation, and shut out its private members.
  permit:
    if: ${{ github.event.issue.state == 'open' && startsWith(github.event.issue.body, '### DOI or BibTeX') }}
    runs-on: ubuntu-latest
    permissions:
      contents: read
    outputs:
      collaborator: ${{ steps.ask.outputs.collaborator }}
    steps:
      - name: Ask whether the author is a collaborator
        id: ask
        env:
          GH_TOKEN: ${{ github.token }}
          AUTHOR: ${{ github.event.issue.user.login }}
        run: |
          if gh api --silent "repos/$GITHUB_REPOSITORY/collaborators/$AUTHOR"; then
            echo 'collaborator=true' >> "$GITHUB_OUTPUT"
          fi

  add:
    needs: permit
    if: ${{ needs.permit.outputs.collaborator == 'true' }}
    runs-on: ubuntu-latest
    timeout-minutes: 20
    permissions:
      contents: write
      issues: write
      pull-requests: write
    steps:
      - uses: actions/checkout@v6
        with:
          # Only the step that pushes gets the token.
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 24
          cache: npm
      - run: npm ci

      # The pasted text is read from the event's file. In an expression, a variable or the log, it could be taken for a command.
      - name: Add what was pasted
        run: |
          node --print 'JSON.parse(fs.readFileSync(process.env.GITHUB_EVENT_PATH)).issue.body' |
            node_modules/.bin/offprint add - > "$RUNNER_TEMP/summary.txt" 2>&1

      # If one identifier failed, the run is marked as failed, but the others are still offered.
      - name: Open or update the pull request
        if: ${{ !cancelled() }}
        env:
          GH_TOKEN: ${{ github.token }}
          ISSUE: ${{ github.event.issue.number }}
        run: |
          branch="add-paper-$ISSUE"
          title="Add the paper of issue $ISSUE"
          body="$RUNNER_TEMP/body.md"
          # Indented, titles are shown as text and not read as Markdown.
          sed 's/^/    /' "$RUNNER_TEMP/summary.txt" > "$body"

          git add --all content
          if git diff --cached --quiet; then
            printf '\nNothing was added. To try again, edit the issue.\n' >> "$body"
            gh issue comment "$ISSUE" --body-file "$body"
            exit 0
          fi

          gh auth setup-git
          git -c user.name='github-actions[bot]' \
            -c user.email='41898282+github-actions[bot]@users.noreply.github.com' \
            commit --quiet --message "$title"
          git push --force origin "HEAD:refs/heads/$branch"

          printf '\nCloses #%s.\n' "$ISSUE" >> "$body"
          number=$(gh pr list --head "$branch" --json number,isCrossRepository \
            --jq 'map(select(.isCrossRepository | not))[0].number // empty')
          if [ -n "$number" ]; then
            gh pr edit "$number" --body-file "$body"
          else
            gh pr create --head "$branch" --base "$GITHUB_REF_NAME" --title "$title" --body-file "$body"
          fi

name: mazegrade
description: Check maze transcripts against golden files, or grade maze solvers

inputs:
  command:
    description: What to run, such as `check`, `grade`, `report` or `audit`
    default: check
  args:
    description: Its arguments. Quotes group words, and no shell reads them.
    default: ""
  working-directory:
    description: Where to run it
    default: .

runs:
  using: composite
  steps:
    - id: locate
      shell: bash
      run: bash "$GITHUB_ACTION_PATH/.github/action/locate"
    - id: restore
      uses: actions/cache/restore@v6
      with:
        key: ${{ steps.locate.outputs.key }}
        path: ${{ steps.locate.outputs.root }}
    - if: steps.restore.outputs.cache-hit != 'true'
      shell: bash
      env:
        ROOT: ${{ steps.locate.outputs.root }}
      run: bash "$GITHUB_ACTION_PATH/.github/action/build"
    # Now, since a cache that is saved at the end of a job is lost when a case fails.
    - if: steps.restore.outputs.cache-hit != 'true'
      uses: actions/cache/save@v6
      with:
        key: ${{ steps.locate.outputs.key }}
        path: ${{ steps.locate.outputs.root }}
    - shell: bash
      working-directory: ${{ inputs.working-directory }}
      env:
        COMMAND: ${{ inputs.command }}
        ARGS: ${{ inputs.args }}
      run: bash "$GITHUB_ACTION_PATH/.github/action/run"

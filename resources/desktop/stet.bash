# shellcheck shell=bash
_stet_revisions() {
    # Not through compgen -W, which would expand what a branch's name holds.
    local name
    while read -r name; do
        [[ $name != "$1"* ]] || COMPREPLY+=("$(printf %q "$name")")
    done < <(git for-each-ref --format='%(refname:short)' 2>/dev/null)
    [[ $1 != -* ]]
}

_stet() {
    local current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]} choices=
    # Bash splits --format=json into three words.
    if [[ $current == = ]]; then
        current=
    elif [[ $previous == = ]]; then
        previous=${COMP_WORDS[COMP_CWORD - 2]}
    fi
    COMPREPLY=()
    case $previous in
        --format)
            choices='text json github'
            [[ ${COMP_WORDS[1]} == verify ]] || choices+=' sarif gitlab diff'
            ;;
        --confidence) choices='sure likely possible' ;;
        --kind) choices='misspelling sentence stale-name variant custom' ;;
        --context) choices='comment prose string identifier filename' ;;
        --locale) choices='en-US en-GB' ;;
        --split) choices='folder kind' ;;
        --since | --base | --from | --review | rebase | verify) _stet_revisions "$current" && return ;;&
        --formatter | --path | --import | --stdin | --include | --word | --rename | -m | --message | --branch | --check) return ;;
        *)
            if [[ $current == -* ]]; then
                case ${COMP_WORDS[1]} in
                    scan) choices='--format --confidence --kind --context --locale --since --staged --new-only --stdin --message
                        --pre-commit --include --no-decisions --no-cache --left-out' ;;
                    fix) choices='--word --rename --dry-run --commit --message --branch --split --signoff --no-verify
                        --include-hook-changes --check --include --no-decisions --no-cache --force --since --staged --new-only
                        --base --amend --fixup --formatter --context --from' ;;
                    verify) choices='--base --format' ;;
                    drop) choices='--path --dry-run --formatter --no-verify --include-hook-changes --check --include' ;;
                    rebase) choices='--dry-run --formatter --no-verify --include-hook-changes --check --include' ;;
                    summary) choices='--since' ;;
                    undo) ;;
                    *) choices='--import --since --review --base --version' ;;
                esac
                choices+=' --help'
            elif ((COMP_CWORD == 1)); then
                choices='scan fix verify drop rebase summary undo'
            fi
            ;;
    esac
    mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$current")
}
complete -o default -F _stet stet

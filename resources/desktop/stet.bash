# shellcheck shell=bash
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
        --format) choices='text json sarif diff' ;;
        --confidence) choices='sure likely possible' ;;
        --split) choices='folder kind' ;;
        --since)
            # Not through compgen -W, which would expand what a branch's name holds.
            local name
            while read -r name; do
                [[ $name != "$current"* ]] || COMPREPLY+=("$(printf %q "$name")")
            done < <(git for-each-ref --format='%(refname:short)' 2>/dev/null)
            return
            ;;
        --import | --include | --word | --rename | -m | --message | --branch | --check) return ;;
        *)
            if [[ $current == -* ]]; then
                case ${COMP_WORDS[1]} in
                    scan) choices='--format --confidence --since --staged --include --no-decisions --left-out' ;;
                    fix) choices='--word --rename --dry-run --commit --message --branch --split --signoff --no-verify
                        --include-hook-changes --check --include --no-decisions' ;;
                    undo) ;;
                    *) choices='--import --since --version' ;;
                esac
                choices+=' --help'
            elif ((COMP_CWORD == 1)); then
                choices='scan fix undo'
            fi
            ;;
    esac
    mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$current")
}
complete -o default -F _stet stet

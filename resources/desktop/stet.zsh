#compdef stet

_stet_revisions() {
    compadd "$@" -- ${(f)"$(git for-each-ref --format='%(refname:short)' 2>/dev/null)"}
}

local -a shared=(
    '*--include=[bring in files that are left out by default]:glob:'
    '--no-decisions[ignore saved rejections]'
    '--help[show the help]'
    '*:path:_files'
)
local command=
if (( CURRENT > 2 )) && [[ $words[2] == (scan|fix|undo) ]]; then
    command=$words[2]
    shift words
    (( CURRENT-- ))
fi

case $command in
    scan)
        _arguments $shared \
            '--format=[the form of the output]:format:(text json sarif diff)' \
            '--confidence=[the lowest tier shown]:tier:(sure likely possible)' \
            '(--staged)--since=[only lines changed since a revision]:revision:_stet_revisions' \
            '(--since)--staged[only staged lines]' \
            '--left-out[list the files that are not checked, and why]'
        ;;
    fix)
        _arguments $shared \
            '*--word=[only this word]:WRONG or WRONG=RIGHT:' \
            '*--rename=[only this rename]:OLD=NEW:' \
            '--dry-run[print the patch and change nothing]' \
            '--commit[commit the fixes, and nothing else]' \
            '(-m --message)'{-m,--message=}'[the message of the commit]:message:' \
            '--branch=[commit on this new branch]:name:' \
            '--split=[one commit for each]:unit:(folder kind)' \
            '--signoff[add a Signed-off-by line]' \
            '--no-verify[skip the pre-commit and commit-msg hooks]' \
            '--include-hook-changes[commit what a formatter hook does to the fixed files]' \
            '--check=[commit only if this passes]:command:_cmdstring'
        ;;
    undo) _arguments '--help[show the help]' ;;
    *)
        # The space before _alternative keeps _arguments from passing it options that it refuses.
        _arguments \
            '--import=[review the output of typos or codespell]:file:_files' \
            '--since=[only lines changed since a revision]:revision:_stet_revisions' \
            '--help[show the help]' \
            '--version[show the version]' \
            '1: : _alternative "commands:command:(scan fix undo)" "folders:folder:_directories"'
        ;;
esac

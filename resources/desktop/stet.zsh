#compdef stet

_stet_revisions() {
    compadd "$@" -- ${(f)"$(git for-each-ref --format='%(refname:short)' 2>/dev/null)"}
}

local -a shared=(
    '*--include=[bring in files that are left out by default]:glob:'
    '--context=[only in these contexts]:contexts:_sequence compadd - comment prose string identifier filename'
    '--no-decisions[ignore saved rejections]'
    '--no-cache[neither read nor write what earlier scans have learned]'
    '--help[show the help]'
    '*:path:_files'
)
local -a committing=(
    '--dry-run[print the patch and change nothing]'
    '--formatter=[commit what this changes because of the fixes]:command:_cmdstring'
    '--no-verify[skip the pre-commit and commit-msg hooks]'
    '--include-hook-changes[commit what a formatter hook does to the fixed files]'
    '--check=[commit only if this passes]:command:_cmdstring'
)
local -a remaking=(
    $committing
    '*--include=[bring in files that are left out by default]:glob:'
    '--help[show the help]'
)
local command=
if (( CURRENT > 2 )) && [[ $words[2] == (scan|fix|verify|drop|rebase|summary|undo) ]]; then
    command=$words[2]
    shift words
    (( CURRENT-- ))
fi

case $command in
    scan)
        _arguments $shared \
            '--format=[the form of the output]:format:(text json sarif github gitlab diff)' \
            '--confidence=[the lowest tier shown]:tier:(sure likely possible)' \
            '(--staged)--since=[only lines changed since a revision]:revision:_stet_revisions' \
            '(--since)--staged[only staged lines]' \
            '--new-only[only the typos that were not there before]' \
            '--kind=[only these kinds]:kinds:_sequence compadd - misspelling sentence stale-name variant custom' \
            '--locale=[report the spellings of the other]:locale:(en-US en-GB)' \
            '--stdin=[standard input, read as this file]:path:_files' \
            '--message=[a commit message]:file:_files' \
            '--pre-commit[as a hook of the pre-commit framework]' \
            '--left-out[list the files that are not checked, and why]'
        ;;
    fix)
        _arguments $shared $committing \
            '*--word=[only this word]:WRONG or WRONG=RIGHT:' \
            '*--rename=[only this rename]:OLD=NEW:' \
            '--from=[take the fixes of this branch]:revision:_stet_revisions' \
            '--force[rename also onto a name in use]' \
            '(--staged)--since=[only lines changed since a revision]:revision:_stet_revisions' \
            '(--since)--staged[only staged lines]' \
            '--new-only[only the typos that were not there before]' \
            '--commit[commit the fixes, and nothing else]' \
            '(-m --message)'{-m,--message=}'[the message of the commit]:message:' \
            '--branch=[commit on this new branch]:name:' \
            '--split=[one commit for each]:unit:(folder kind)' \
            '--base=[start the new branch from this]:revision:_stet_revisions' \
            '--amend[add the fixes to the last commit]' \
            '--fixup[commit fixes of your unpushed commits as fixup commits]' \
            '--signoff[add a Signed-off-by line]'
        ;;
    verify)
        _arguments \
            '--base=[what the branch is compared with]:revision:_stet_revisions' \
            '--format=[the form of the output]:format:(text json github)' \
            '--help[show the help]' \
            '1:revision:_stet_revisions'
        ;;
    drop) _arguments $remaking '*--path=[only the places under this]:path:_files' '*:word:' ;;
    rebase) _arguments $remaking '1:revision:_stet_revisions' ;;
    summary) _arguments '--since=[of the commits since a revision]:revision:_stet_revisions' '--help[show the help]' ;;
    undo) _arguments '--help[show the help]' ;;
    *)
        # The space before _alternative keeps _arguments from passing it options that it refuses.
        _arguments \
            '--import=[review the output of typos or codespell]:file:_files' \
            '--since=[only lines changed since a revision]:revision:_stet_revisions' \
            '--review=[review the changes of a branch]:revision:_stet_revisions' \
            '--base=[what that branch is compared with]:revision:_stet_revisions' \
            '--help[show the help]' \
            '--version[show the version]' \
            '1: : _alternative "commands:command:(scan fix verify drop rebase summary undo)" "folders:folder:_directories"'
        ;;
esac
